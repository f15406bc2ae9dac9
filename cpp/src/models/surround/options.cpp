#include "models/surround/options.hpp"

#include "coding/checks.hpp"
#include "models/surround/atoms.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {

SurroundOptions SurroundOptions::paper() {
  SurroundOptions options;
  options.scales = {320};
  options.patch_size = 8;
  options.stride = 4;
  options.overlap = 0.5;
  options.atom_step = 1;
  options.mirror_edges = false;
  options.l1 = 0.25;
  options.l2 = 0;
  options.color = SurroundColor::rgb;
  options.score = SurroundScore::count;
  options.energy_weight = 0;
  options.log_knee = 0;
  options.context_scales = {};
  options.border = 0.05;
  options.blur = 4;
  return options;
}

SurroundOptions context_options(const SurroundOptions& options) {
  SurroundOptions context = options;
  context.scales = options.context_scales;
  const Index radius =
      round_up(std::max(options.context_radius, options.patch_size), options.context_step);
  context.surround_size = options.patch_size + 2 * static_cast<int>(radius);
  context.stride = std::max(1, options.stride / 2);
  context.atom_step = options.context_step;
  context.l1 *= 2.5;
  context.energy_weight = 0;
  context.log_knee *= 5;
  return context;
}

void validate(const SurroundOptions& options) {
  require_between("patch_size", options.patch_size, 1, 32);
  require_between("surround_size", surround_side(options), options.patch_size + 2, 96);
  require((surround_side(options) - options.patch_size) % 2 == 0, "surround_size (",
          surround_side(options), ") and patch_size (", options.patch_size,
          ") must differ by an even number");
  require_between("stride", options.stride, 1, 64);
  require_between("atom_step", options.atom_step, 1, 48);
  require_between("overlap", options.overlap, 0, 1);
  require(!spatial_atoms(options).empty(), "surround_size ", surround_side(options),
          " has no room for an atom at overlap ", options.overlap, " and atom_step ",
          options.atom_step);
  require_between("the number of scales", options.scales.size(), 1U, 16U);
  for (const int scale : options.scales) {
    require_between("each of scales", scale, surround_side(options), 4096);
  }
  require_between("l1", options.l1, 1e-6, 1e6);
  require_between("l2", options.l2, 0, 1e6);
  require_between("color_floor", options.color_floor, 1e-4, 1);
  require_between("chroma", options.chroma, 0, 10);
  require_between("energy_weight", options.energy_weight, 0, 1000);
  require(options.log_knee == 0 || (options.log_knee >= 1e-9 && options.log_knee <= 1e9),
          "log_knee must be 0 or between 1e-9 and 1e9, not ", options.log_knee);
  require_between("the number of context_scales", options.context_scales.size(), 0U, 16U);
  for (const int scale : options.context_scales) {
    require_between("each of context_scales", scale, 8, 1024);
  }
  require_between("context_radius", options.context_radius, 1, 32);
  require_between("context_step", options.context_step, 1, 32);
  require_between("context_weight", options.context_weight, 0, 1000);
  require_between("border", options.border, 0, 0.4);
  require_between("blur", options.blur, 0, 256);
  const Matrix<double>& transform = options.transform;
  if (transform.size() == 0) return;
  const Index dimensions = Index{3} * options.patch_size * options.patch_size;
  require(transform.cols == dimensions, "transform must have 3 * patch_size^2 = ", dimensions,
          " columns, not ", transform.cols);
  for (Index row = 0; row < transform.rows; ++row) {
    require(checked_energy<double>("transform", transform, row) < 1e18, "row ", row,
            " of transform must have a norm under 1e9");
  }
}

}  // namespace sparsal
