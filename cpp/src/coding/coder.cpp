// Checks a coder's arguments, and shares its signals between threads.
#include <algorithm>

#include "coding/coder_state.hpp"

namespace sparsal {
namespace {

constexpr Index kSignalsAProduct = 48;
constexpr Index kSignalsAWave = 512 * kSignalsAProduct;  // Bounds the codes that are held twice.

void validate(const LassoOptions& options) {
  require_non_negative("l1", options.l1);
  require_non_negative("l2", options.l2);
  const bool lars = options.method == LassoMethod::lars;
  if (options.max_nonzeros) {
    require(*options.max_nonzeros >= 0, "max_nonzeros must be at least 0, not ",
            *options.max_nonzeros);
    require(lars, "max_nonzeros needs the method 'lars'");
  }
  if (options.distortion) {
    require_non_negative("distortion", *options.distortion);
    require(lars && options.l1 == 0 && options.l2 == 0,
            "distortion takes the place of l1 and l2, and needs the method 'lars'");
  }
  if (options.tolerance) {
    require_between("tolerance", *options.tolerance, 1e-12, 1);
    require(!lars, "tolerance needs the method 'cd'; LARS is exact");
  }
}

// Where a batch's codes lie among those of the worker that made them.
struct Batch {
  int worker;
  Index first;
  Index rows;
};

template <class T>
void append(const SparseCodes<T>& from, const Batch& batch, SparseCodes<T>& codes) {
  const auto begin = from.offsets[batch.first];
  const auto count = from.offsets[batch.first + batch.rows] - begin;
  const auto base = codes.offsets.back();
  codes.indices.resize(base + count);
  codes.values.resize(base + count);
  std::copy_n(from.indices.data() + begin, count, codes.indices.data() + base);
  std::copy_n(from.values.data() + begin, count, codes.values.data() + base);
  for (Index row = 1; row <= batch.rows; ++row) {
    codes.offsets.push_back(base + from.offsets[batch.first + row] - begin);
  }
}

}  // namespace

template <class T>
Coder<T>::Coder(MatrixView<T> dictionary, const LassoOptions& options) {
  validate(options);
  require_between("the number of atoms (rows of D)", dictionary.rows, 1, kMaxAtoms);
  require(dictionary.cols > 0, "D must have at least one column");
  state_ = std::make_shared<State>(dictionary, options);
}

template <class T>
const Matrix<T>& Coder<T>::dictionary() const {
  return state_->gram.atoms();
}

template <class T>
const LassoOptions& Coder<T>::options() const {
  return state_->options;
}

template <class T>
SparseCodes<T> Coder<T>::encode(MatrixView<T> signals, const Execution& execution,
                                std::optional<MatrixView<T>> start) const {
  const Index atoms = dictionary().rows;
  require(signals.cols == dictionary().cols, "X has ", signals.cols, " columns but D has ",
          dictionary().cols, "; rows are signals and atoms");
  if (start) {
    require(options().method == LassoMethod::cd, "start needs the method 'cd'");
    require(start->rows == signals.rows && start->cols == atoms, "start must have the shape (",
            signals.rows, ", ", atoms, "), not (", start->rows, ", ", start->cols, ")");
    for (Index row = 0; row < start->rows; ++row) checked_energy("start", *start, row);
  }
  if (signals.rows * 32 > atoms) state_->gram.complete(execution);
  if (signals.rows <= kSignalsAProduct) {
    if (execution.threads) thread_count(execution);  // Checks it.
    return state_->encode_few(signals, start, execution);
  }

  SparseCodes<T> codes;
  codes.atoms = atoms;
  codes.offsets.reserve(signals.rows + 1);
  std::vector<Workspace<T>> workspaces(thread_count(execution));
  for (Index wave = 0; wave < signals.rows; wave += kSignalsAWave) {
    const Index rows = std::min(kSignalsAWave, signals.rows - wave);
    std::vector<Batch> batches(divide_up(rows, kSignalsAProduct));
    parallel_ranges(rows, kSignalsAProduct, execution, [&](Index begin, Index end, int worker) {
      Workspace<T>& work = workspaces[worker];
      batches[begin / kSignalsAProduct] = {worker, work.codes.rows(), end - begin};
      state_->encode(signals, start, wave + begin, wave + end, work, execution);
    });
    std::size_t total = codes.values.size();
    for (const auto& work : workspaces) total += work.codes.values.size();
    if (total > codes.values.capacity()) {  // Pages that stay untouched cost no memory.
      const double growth = static_cast<double>(signals.rows) / static_cast<double>(wave + rows);
      codes.indices.reserve(static_cast<std::size_t>(total * (1.5 * growth - 0.5)));
      codes.values.reserve(codes.indices.capacity());
    }
    for (const Batch& batch : batches) append(workspaces[batch.worker].codes, batch, codes);
    for (auto& work : workspaces) work.clear_codes();
  }
  return codes;
}

template class Coder<float>;
template class Coder<double>;

}  // namespace sparsal
