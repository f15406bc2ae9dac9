// From codes to saliency: α·d + bias.
#pragma once

#include <cmath>

#include "sparsal/dictionary.hpp"

namespace sparsal {

inline float logistic(float score) { return 1 / (1 + std::exp(-score)); }

inline float read_out(const DictionaryWeights& weights, const SparseCodes<float>& codes,
                      Index row) {
  auto score = static_cast<float>(weights.bias);
  for (auto i = codes.offsets[row]; i < codes.offsets[row + 1]; ++i) {
    score += codes.values[i] * weights.readout.values[codes.indices[i]];
  }
  return score;
}

/// Signals y (n, dim) with their fixation values f (n).
struct Examples {
  MatrixView<float> signals;
  const Buffer<float>& targets;
};

/// Sets d and the bias by ridge regression on the codes, or on the signals if there are no atoms.
void fit_ridge(const Examples& examples, const DictionaryOptions& options,
               DictionaryWeights& weights, const Execution& execution);

/// Moves D, d and the bias from a ridge readout down the logistic loss. Calls `on_step` after each.
void tune(const Examples& examples, const DictionaryOptions& options, Index steps,
          DictionaryWeights& weights, const Execution& execution,
          const std::function<void()>& on_step);

}  // namespace sparsal
