// LARS-Lasso (Efron et al. 2004) on an orthogonalised active set.
//
// Let G = DDᵀ + l2·I. While the active set A and its signs s stay the same, the weights and the
// correlations with the residual are lines in the penalty λ:
//
//   w(λ) = b − λ·u,   b = G_AA⁻¹ (Dx)_A,   u = G_AA⁻¹ s
//   c(λ) = e + λ·a,   e = Dx − G_·A b,     a = G_·A u
//
// As λ falls, atom j joins at λ = |eⱼ| / (1 − sign(eⱼ)·aⱼ), and weight i leaves at λ = bᵢ / uᵢ if
// bᵢ has the wrong sign. We keep M with MMᵀ = G_AA⁻¹, and Q = G_·A M. Either event adds or removes
// one column (m, q) of them and moves the lines along it, in the same pass that finds the next
// event:
//
//   b += β·m,   u += τ·m,   e −= β·q,   a += τ·q
//
// So a step reads one Gram column and solves no triangular system. The lines depend on A and s
// alone, so tied events may come in any order. An active atom has eⱼ = NaN, which no search picks.
#include "kernels/lasso_steps.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

template <class T>
struct Event {
  T lambda;
  Index index;
};

// The largest numerator / denominator among those whose numerator is above a floor.
template <class T>
class EventSearch {
 public:
  explicit EventSearch(T floor) : floor_(floor) {}

  // Takes vectors in the order of their indices.
  XSIMD_INLINE void offer(Vec<T> numerator, Vec<T> denominator) {
    const Vec<T> lambda = numerator / xsimd::max(denominator, Vec<T>(kTiny));
    const auto better = (numerator > floor_) & (lambda > best_);
    best_ = xsimd::select(better, lambda, best_);
    best_index_ = xsimd::select(better, index_, best_index_);
    index_ += T(kLanes<T>);
  }

  XSIMD_INLINE Event<T> winner() const {
    const T lambda = xsimd::reduce_max(best_);
    T indices[kLanes<T>];
    store(indices, best_index_);
    return {lambda, static_cast<Index>(indices[xsimd::countr_zero(best_ == Vec<T>(lambda))])};
  }

 private:
  static constexpr T kTiny = std::numeric_limits<T>::min();
  Vec<T> floor_;
  Vec<T> best_{T(0)};
  Vec<T> best_index_{T(0)};
  Vec<T> index_ = lane_numbers<T>();
};

// A join appends the column (start − basis·z)·scale, where z is the new atom's row of Q.
// A leave finds the column −basis·z, for a unit z, and reflects it out of the basis (Householder).
template <class T>
struct Pivot {
  const T* z;
  Index count;  // Columns before the pivot.
  T scale;
  T beta;
  T tau;
  T last_sign;  // A leave only: which way the last column is reflected.
};

// `basis` holds some rows of Q or M as (columns, Vectors × lanes). `column` is start, then result.
template <bool Joins, int Vectors, class T>
XSIMD_INLINE void pivot_rows(const Pivot<T>& pivot, T* basis, Vec<T> (&column)[Vectors]) {
  constexpr Index kRows = Vectors * kLanes<T>;
  constexpr Index kStride = Joins ? kBlock<T> : 1;
  for (Index i = 0; i < pivot.count; ++i) {
    const Vec<T> z(pivot.z[i * kStride]);
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      column[v] = xsimd::fnma(z, load(basis + i * kRows + v * kLanes<T>), column[v]);
    }
  }
  if constexpr (Joins) {
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      column[v] *= pivot.scale;
      store(basis + pivot.count * kRows + v * kLanes<T>, column[v]);
    }
  } else {
    const Index last = pivot.count - 1;
    Vec<T> mirror[Vectors];
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      const Vec<T> end = load(basis + last * kRows + v * kLanes<T>);
      mirror[v] = xsimd::fma(Vec<T>(pivot.last_sign), end, column[v]) * pivot.scale;
    }
    for (Index i = 0; i < last; ++i) {
      const Vec<T> z(pivot.z[i]);
      SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
        T* place = basis + i * kRows + v * kLanes<T>;
        store(place, xsimd::fma(z, mirror[v], load(place)));
      }
    }
  }
}

template <class T>
class Path {
 public:
  Path(const LassoProblem<T>& problem, const SolverScratch<T>& scratch)
      : problem_(problem),
        capacity_(scratch.capacity),
        depth_(scratch.capacity + 1),  // Odd, so that blocks do not share cache sets.
        columns_(scratch.columns),
        slots_(scratch.slots),
        e_(scratch.numbers),
        a_(e_ + problem.atoms),
        b_(a_ + problem.atoms),
        u_(b_ + capacity_),
        s_(u_ + capacity_),
        w_(s_ + capacity_),
        z_(w_ + capacity_),
        m_(z_ + capacity_),
        q_(m_ + capacity_ * depth_),
        residual_(problem.energy) {}

  Outcome follow(Code<T>& code) {
    start();
    T lambda = joiner_.lambda;
    for (Index steps = 64 + 16 * problem_.rank; steps > 0; --steps) {
      if (count_ == problem_.rank) joiner_.lambda = 0;
      const T next = lesser(lambda, greater(joiner_.lambda, leaver_.lambda));
      const T end = final_lambda(lambda);
      if (next <= end) return finish(end, code);
      lambda = next;
      if (leaver_.lambda >= joiner_.lambda) {
        leave(leaver_.index);
      } else if (count_ == problem_.max_nonzeros) {
        e_[joiner_.index] = kLeftOut<T>;
        return finish(lambda, code);
      } else if (count_ == capacity_) {
        return Outcome::needs_capacity;
      } else {
        join(joiner_.index, sign_of(e_[joiner_.index]));
      }
    }
    return Outcome::inexact;  // Tied events went round in a circle.
  }

  // For the rare signal whose path is lost among nearly dependent atoms: the same joins and leaves
  // at λ = l1 itself (feature-sign search, Lee et al. 2007). Each lowers the objective.
  Outcome settle(Code<T>& code) {
    start();
    for (Index steps = 64 + 64 * problem_.rank; steps > 0; --steps) {
      if (const Index blocker = advance(); blocker >= 0) {
        leave(blocker);
        refactor();
        continue;
      }
      const Index atom = worst_offender();
      if (atom < 0) return finish(problem_.l1, code);
      if (count_ == capacity_) return Outcome::needs_capacity;
      w_[count_] = 0;
      join(atom, sign_of(e_[atom] + problem_.l1 * a_[atom]));
    }
    return Outcome::inexact;
  }

 private:
  static constexpr Index kWidth = kLanes<T>;

  T* q_row(Index atom) const { return q_ + (atom & -kBlock<T>)*depth_ + (atom & (kBlock<T> - 1)); }
  T* m_row(Index slot) const { return m_ + (slot & -kWidth) * depth_ + (slot & (kWidth - 1)); }

  void start() {
    const Vec<T> signs = sign_mask(problem_);
    EventSearch<T> search(0);
    for (Index j = 0, atoms = problem_.atoms; j < atoms; j += kWidth) {
      const Vec<T> e = load(problem_.correlations + j);
      store(e_ + j, e);
      store(a_ + j, Vec<T>(0));
      search.offer(xsimd::bitwise_andnot(e, signs), Vec<T>(1));
    }
    joiner_ = search.winner();
    rounding_ = problem_.tolerance.rounding * joiner_.lambda;
    floor_ = greater(problem_.tolerance.violation * problem_.l1 / 2, rounding_);
  }

  // Moves w towards w(l1) until a weight reaches zero. Returns its slot, or -1 on arrival.
  Index advance() {
    T step = 1;
    Index blocker = -1;
    for (Index i = 0; i < count_; ++i) {
      z_[i] = b_[i] - problem_.l1 * u_[i];
      if (z_[i] * s_[i] >= 0 || w_[i] / (w_[i] - z_[i]) >= step) continue;
      step = greater<T>(w_[i] / (w_[i] - z_[i]), 0);
      blocker = i;
    }
    for (Index i = 0; i < count_; ++i) w_[i] += step * (z_[i] - w_[i]);
    return blocker;
  }

  // The inactive atom whose correlation at l1 exceeds l1 by most, or -1.
  Index worst_offender() const {
    Index worst = -1;
    T largest = problem_.l1 + floor_;
    for (Index j = 0; j < problem_.atoms; ++j) {
      const T c = e_[j] + problem_.l1 * a_[j];
      if (!((problem_.positive ? c : magnitude(c)) > largest)) continue;
      largest = magnitude(c);
      worst = j;
    }
    return worst;
  }

  // Computes the lines of the active set anew, free of the rounding that they have gathered.
  void refactor() {
    const Index count = count_;
    for (Index i = 0; i < count; ++i) z_[i] = s_[i];
    start();
    for (count_ = 0; count_ < count;) join(slots_[count_], z_[count_]);
  }

  // ‖x − wD‖² = residual + λ²·curvature on the current piece of the path.
  T final_lambda(T lambda) const {
    if (problem_.distortion < 0 || residual_ > problem_.distortion) return problem_.l1;
    if (count_ == 0) return lambda;
    const double squared = (problem_.distortion - residual_) / curvature_;
    return lesser(lambda, static_cast<T>(square_root(squared)));
  }

  void join(Index atom, T sign) {
    const T* column = problem_.gram.column(problem_.gram.source, atom);
    T* z = q_row(atom);
    const T diagonal = column[atom] + problem_.l2;
    T outside = diagonal;  // The atom's squared distance from the span of the active ones.
    for (Index i = 0; i < count_; ++i) outside -= z[i * kBlock<T>] * z[i * kBlock<T>];
    // An atom all but inside the span gets a ridge at the level of rounding, and displaces another.
    const T distance = square_root(greater(outside, 16 * kEpsilon<T> * diagonal));
    const T scale = 1 / distance;
    const Pivot<T> pivot{z, count_, scale, e_[atom] * scale, (sign - a_[atom]) * scale, 0};
    if (count_ % kWidth == 0) open_slots();
    columns_[count_] = column;
    slots_[count_] = static_cast<std::int32_t>(atom);
    move_weights<true>(pivot, sign);
    move_correlations<true>(pivot, column, atom);
    z[count_++ * kBlock<T>] = distance;
    residual_ -= static_cast<double>(pivot.beta) * pivot.beta;
    curvature_ += static_cast<double>(pivot.tau) * pivot.tau;
  }

  void leave(Index slot) {
    const Index last = count_ - 1;
    const Index atom = slots_[slot];
    T* row = m_row(slot);
    T squares = 0;
    for (Index i = 0; i < count_; ++i) squares += row[i * kWidth] * row[i * kWidth];
    const T inverse = -1 / square_root(squares);
    for (Index i = 0; i < count_; ++i) z_[i] = row[i * kWidth] * inverse;
    const Pivot<T> pivot{z_,
                         count_,
                         1 / (1 + magnitude(z_[last])),
                         b_[slot] * inverse,
                         u_[slot] * inverse,
                         sign_of(-z_[last])};
    e_[atom] = 0;
    a_[atom] = s_[slot];
    // The last slot takes the place of the one that leaves.
    T* last_row = m_row(last);
    for (Index i = 0; i < count_; ++i) {
      row[i * kWidth] = last_row[i * kWidth];
      last_row[i * kWidth] = 0;
    }
    for (T* values = b_; values != z_; values += capacity_) {  // b, u, s and w
      values[slot] = values[last];
      values[last] = 0;
    }
    columns_[slot] = columns_[last];
    slots_[slot] = slots_[last];
    move_correlations<false>(pivot, nullptr, atom);
    move_weights<false>(pivot, 0);
    --count_;
    residual_ += static_cast<double>(pivot.beta) * pivot.beta;
    curvature_ -= static_cast<double>(pivot.tau) * pivot.tau;
  }

  // Zeroes the next vector of slots.
  void open_slots() {
    for (T* values = b_; values != w_; values += capacity_) store(values + count_, Vec<T>(0));
    for (Index i = 0; i < count_; ++i) store(m_row(count_) + i * kWidth, Vec<T>(0));
  }

  template <bool Joins>
  XSIMD_INLINE void move_weights(const Pivot<T>& pivot, T sign) {
    EventSearch<T> search(0);
    T* const b_all = b_;
    T* const u_all = u_;
    T* const s_all = s_;
    for (Index i = 0; i < pivot.count + (Joins ? 1 : 0); i += kWidth) {
      const auto is_new = lane_numbers<T>() == Vec<T>(Joins ? T(pivot.count - i) : T(-1));
      Vec<T> m[1] = {xsimd::select(is_new, Vec<T>(1), Vec<T>(0))};
      pivot_rows<Joins>(pivot, m_ + i * depth_, m);
      const Vec<T> b = xsimd::fma(Vec<T>(pivot.beta), m[0], load(b_all + i));
      const Vec<T> u = xsimd::fma(Vec<T>(pivot.tau), m[0], load(u_all + i));
      const Vec<T> s = xsimd::select(is_new, Vec<T>(sign), load(s_all + i));
      store(b_all + i, b);
      store(u_all + i, u);
      store(s_all + i, s);
      search.offer(-s * b, -s * u);
    }
    leaver_ = search.winner();
  }

  template <bool Joins>
  XSIMD_INLINE void move_correlations(const Pivot<T>& pivot, const T* gram_column, Index atom) {
    const Vec<T> signs = sign_mask(problem_);
    EventSearch<T> search(floor_);
    T* const e_all = e_;
    T* const a_all = a_;
    T* const q_all = q_;
    const Index depth = depth_;
    if constexpr (Joins) {  // As a whole vector, which the next load can take from the store
                            // buffer.
      T* place = e_all + (atom & -kWidth);
      const auto is_atom = lane_numbers<T>() == Vec<T>(T(atom & (kWidth - 1)));
      store(place, xsimd::select(is_atom, Vec<T>(kLeftOut<T>), load(place)));
    }
    for (Index start = 0, atoms = problem_.atoms; start < atoms; start += kBlock<T>) {
      Vec<T> q[kBlockVectors];
      SPARSAL_UNROLL for (int v = 0; v < kBlockVectors; ++v) {
        q[v] = Joins ? load(gram_column + start + v * kWidth) : Vec<T>(0);
      }
      pivot_rows<Joins>(pivot, q_all + start * depth, q);
      SPARSAL_UNROLL for (int v = 0; v < kBlockVectors; ++v) {
        const Index j = start + v * kWidth;
        const Vec<T> e = xsimd::fnma(Vec<T>(pivot.beta), q[v], load(e_all + j));
        const Vec<T> a = xsimd::fma(Vec<T>(pivot.tau), q[v], load(a_all + j));
        store(e_all + j, e);
        store(a_all + j, a);
        const Vec<T> sign = e & signs;
        search.offer(e ^ sign, Vec<T>(1) - (a ^ sign));
      }
    }
    joiner_ = search.winner();
  }

  Outcome finish(T lambda, Code<T>& code) {
    T* weights = b_;
    for (Index i = 0; i < count_; i += kWidth) {
      store(weights + i, xsimd::fnma(Vec<T>(lambda), load(u_ + i), load(b_ + i)));
    }
    for (int refinements = 0; !is_optimal(lambda, weights); ++refinements) {
      if (refinements == 2) return Outcome::inexact;
      refine(weights);
    }
    write_code(slots_, weights, count_, code);
    const double slack = problem_.tolerance.rounding * problem_.energy * 1e3;
    const bool short_of_distortion = lambda == problem_.l1 && problem_.distortion >= 0 &&
                                     residual_ > problem_.distortion + slack;
    return short_of_distortion ? Outcome::distortion_unreachable : Outcome::optimal;
  }

  // The optimality conditions, from the Gram columns themselves: cⱼ = λ·sⱼ for an active atom, and
  // |cⱼ| ≤ λ for any other. Leaves the active atoms' errors in z.
  bool is_optimal(T lambda, T* weights) {
    for (Index i = 0; i < count_; i += kWidth) {
      const Vec<T> w = load(weights + i);
      store(weights + i, xsimd::select(w * load(s_ + i) < Vec<T>(0), Vec<T>(0), w));
    }
    T* c = a_;
    const T outside = correlate_residual(problem_, columns_, weights, count_, e_, c);
    T error = 0;
    T total = 0;  // NaN if anything overflowed.
    for (Index i = 0; i < count_; ++i) {
      z_[i] = c[slots_[i]] - problem_.l2 * weights[i] - lambda * s_[i];
      error = greater(error, magnitude(z_[i]));
      total += z_[i];
    }
    const T allowed = problem_.tolerance.violation * lambda + 0 * total;
    if (problem_.tolerance.strict) {
      // With the right atoms and signs, the objective is off only by the square of `error`.
      return outside + error + rounding_ <= lambda + allowed && error <= 30 * allowed;
    }
    return greater(outside - lambda, error) <= allowed + 4 * rounding_;
  }

  // One step of iterative refinement: w += MMᵀz.
  void refine(T* weights) {
    for (Index col = 0; col < count_; ++col) {
      T projection = 0;
      for (Index i = 0; i < count_; ++i) projection += m_row(i)[col * kWidth] * z_[i];
      for (Index i = 0; i < count_; ++i) weights[i] += m_row(i)[col * kWidth] * projection;
    }
  }

  const LassoProblem<T>& problem_;
  const Index capacity_;
  const Index depth_;
  const T** const columns_;    // The Gram column of each slot.
  std::int32_t* const slots_;  // The atom of each slot.
  T* const e_;
  T* const a_;
  T* const b_;
  T* const u_;
  T* const s_;
  T* const w_;  // The weights, while settling.
  T* const z_;
  T* const m_;  // (capacity / kWidth, depth, kWidth)
  T* const q_;  // (atoms / kBlock, depth, kBlock)
  Index count_ = 0;
  Event<T> joiner_{0, 0};
  Event<T> leaver_{0, 0};
  T rounding_ = 0;
  T floor_ = 0;  // An atom with |e| under this never breaks the conditions by more, and stays out.
  double residual_;
  double curvature_ = 0;
};

template <class T>
Outcome solve(const LassoProblem<T>& problem, const SolverScratch<T>& scratch, Code<T>& code) {
  return Path<T>(problem, scratch).follow(code);
}

Outcome settle(const LassoProblem<double>& problem, const SolverScratch<double>& scratch,
               Code<double>& code) {
  return Path<double>(problem, scratch).settle(code);
}

}  // namespace

const LassoKernels<float> lars32{solve<float>};
const LassoKernels<double> lars64{solve<double>};
const LassoKernels<double> sign_search{settle};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
