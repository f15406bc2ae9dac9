#include "models/surround/patch_coding.hpp"

#include <memory>

#include "models/surround/shared_gram.hpp"
#include "models/surround/working_set.hpp"

namespace sparsal {
namespace {

// Codes tiles on one thread.
class alignas(64) TileCoder {
 public:
  void code(const Tile& tile, Map& scores) {
    const SurroundLayout& layout = *tile.layout;
    if (layout.shares()) quick_.load(tile);
    bool sure_loaded = false;
    for (Index row = 0; row < std::min(layout.tile.height, scores.rows - tile.row); ++row) {
      for (Index col = 0; col < std::min(layout.tile.width, scores.cols - tile.col); ++col) {
        std::optional<float> score = layout.shares() ? quick_.score(row, col) : std::nullopt;
        if (!score && !std::exchange(sure_loaded, true)) sure_.load(tile);
        scores(tile.row + row, tile.col + col) = score ? *score : sure_.score(row, col);
      }
    }
  }

 private:
  SharedGramCoder quick_;
  WorkingSetCoder sure_;
};

}  // namespace

std::vector<Map> score_patches(const std::vector<CodingJob>& jobs, const Execution& execution) {
  std::vector<Map> scores(jobs.size());
  std::vector<std::unique_ptr<SurroundLayout>> layouts(jobs.size());
  parallel_for(static_cast<Index>(jobs.size()), execution, [&](Index job, int) {
    const SurroundOptions& options = *jobs[job].options;
    const Size size = size_of((*jobs[job].frames[0].planes)[0]);
    // With mirrored edges, a last patch may overhang, so that every pixel is covered.
    const Index spare = options.mirror_edges ? options.stride - 1 : 0;
    const Size grid{(size.width - options.patch_size + spare) / options.stride + 1,
                    (size.height - options.patch_size + spare) / options.stride + 1};
    layouts[job] =
        std::make_unique<SurroundLayout>(SurroundLayout::plan(options, jobs[job].atoms, grid));
    scores[job] = Map(grid.height, grid.width);
  });
  std::vector<std::pair<Tile, Map*>> tasks;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    const SurroundLayout* layout = layouts[job].get();
    for (Index row = 0; row < scores[job].rows; row += layout->tile.height) {
      for (Index col = 0; col < scores[job].cols; col += layout->tile.width) {
        tasks.emplace_back(Tile{jobs[job].options, layout, &jobs[job].frames, row, col},
                           &scores[job]);
      }
    }
  }
  std::vector<TileCoder> coders(thread_count(execution));
  parallel_for(static_cast<Index>(tasks.size()), execution, [&](Index task, int worker) {
    coders[worker].code(tasks[task].first, *tasks[task].second);
  });
  return scores;
}

}  // namespace sparsal
