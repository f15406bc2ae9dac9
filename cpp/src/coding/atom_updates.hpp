// The steps of online dictionary learning that follow the coding of a batch (with contiguous rows).
#pragma once

#include "runtime/random.hpp"
#include "sparsal/dictionary_learning.hpp"
#include "sparsal/lasso.hpp"

namespace sparsal {

/// Moves an atom to the nearest point that the options allow, or with `to_unit` onto the sphere.
/// Returns false if it is zero.
template <class T>
bool project_atom(T* atom, Index dim, const LearningOptions& options, bool to_unit);

/// Mairal et al.'s Algorithm 1, lines 5 and 6: adds the batch to A and B, and fades older ones.
template <class T>
void accumulate_statistics(MatrixView<T> batch, const SparseCodes<T>& codes,
                           LearningState<T>& state, const Execution& execution);

/// Their Algorithm 2: one pass of dⱼ ← project(dⱼ + (Bⱼ − AⱼD) / Aⱼⱼ) over the atoms.
template <class T>
void update_atoms(const LearningOptions& options, LearningState<T>& state,
                  const Execution& execution);

/// Replaces atoms that have had their chance, and that no code uses, with signals of the batch.
template <class T>
void redraw_unused_atoms(MatrixView<T> batch, const LearningOptions& options, Random& random,
                         LearningState<T>& state);

}  // namespace sparsal
