// LARS for many atoms: the steps watch only the atoms that are likely to join soon.
//
// Every few steps a review computes the lines of all atoms from the active Gram columns, and starts
// to watch those whose events come first. The lines depend on the active set alone, so an atom that
// was overlooked just joins late. The final check reads all atoms, as for any other path.
#include "kernels/lars_check.hpp"
#include "kernels/prefetch.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

// A review takes the earliest atom from each class of atom numbers modulo this.
constexpr Index kClasses = 16;

template <class T>
class ScreenedPath {
 public:
  ScreenedPath(const LassoProblem<T>& problem, const SolverScratch<T>& scratch)
      : problem_(problem),
        active_atoms_(scratch.slots + scratch.capacity),
        atoms_(active_atoms_ + scratch.capacity) {
    lines_.attach(problem, scratch);
    lines_.start();
    lines_.rows = 0;
    marks_ = lines_.spare + problem.atoms;
    unwatched_ = marks_ + problem.atoms;
    all_e_ = unwatched_ + problem.atoms;
    all_a_ = all_e_ + problem.atoms;
    gathered_ = all_a_ + problem.atoms;
    copy_correlations(unwatched_);
  }

  // Makes the atoms of `code` active, with its weights.
  void adopt(const Code<T>& code) {
    watch(code.atoms, code.count, problem_.correlations, nullptr);
    for (Index row = 0; row < code.count; ++row) {
      join(row, sign_of(code.weights[row]));
      lines_.w[row] = code.weights[row];
    }
  }

  // A start that is not on the path needs a sign search's order of events, or they go in circles.
  Outcome follow(bool on_path, Code<T>& code) {
    Index next_review = 0;
    for (Index step = 0, most = 0; step < 32 + 6 * most; ++step) {
      most = greater(most, lines_.count);
      const bool arrived = !(lesser(join_time(), lines_.leaver.time) < kNever<T>);
      if (arrived && is_optimal(lines_, support(), problem_.l1)) return write(code);
      if (arrived || step >= next_review) {
        if (watched_ + kClasses > problem_.atoms) break;
        if (!review() && arrived) {
          return refine(lines_, support(), problem_.l1) ? write(code) : Outcome::inexact;
        }
        next_review = step + 5 + lines_.count / 8;
      }
      const Index leaver = on_path ? due_to_leave() : lines_.advance();
      if (leaver >= 0) {
        lines_.leave(leaver);
      } else if (join_time() < kNever<T>) {
        if (lines_.count == lines_.capacity) return Outcome::needs_capacity;
        lines_.w[lines_.count] = 0;
        join(lines_.joiner.index, sign_of(lines_.e[lines_.joiner.index]));
      }
    }
    return Outcome::inexact;  // Late events went round in a circle, or screening saves nothing.
  }

 private:
  static constexpr Index kWidth = kLanes<T>;

  // A late atom may have to join a full active set, and displace another.
  T join_time() const { return lines_.count > problem_.rank ? kNever<T> : lines_.joiner.time; }

  Index due_to_leave() const {
    const T time = lines_.leaver.time;
    return time < kNever<T> && time <= join_time() ? lines_.leaver.index : -1;
  }

  void copy_correlations(T* to) const {
    const T* from = problem_.correlations;
    for (Index j = 0, end = problem_.atoms; j < end; j += kWidth) store(to + j, load(from + j));
  }

  Support<T> support() {
    copy_correlations(marks_);
    for (Index i = 0; i < lines_.count; ++i) {
      active_atoms_[i] = atoms_[lines_.slots[i]];
      marks_[active_atoms_[i]] = kLeftOut<T>;
    }
    return {active_atoms_, marks_};
  }

  Outcome write(Code<T>& code) {
    write_code(active_atoms_, lines_.b, lines_.count, code);
    return Outcome::optimal;
  }

  // The entries of a Gram column for one vector of rows.
  XSIMD_INLINE void gather(const T* column, Index row, T* out) const {
    const std::int32_t* atoms = atoms_ + row;
    SPARSAL_UNROLL for (Index j = 0; j < kWidth; ++j) out[j] = column[atoms[j]];
  }

  void join(Index row, T sign) {
    const T* column = lines_.gram_column(atoms_[row]);
    for (Index first = 0; first < watched_; first += kWidth)
      gather(column, first, gathered_ + first);
    for (Index first = watched_; first < lines_.rows; first += kWidth)
      store(gathered_ + first, Vec<T>(0));
    // For the next review.
    for (Index j = 0; j < problem_.atoms; j += kCacheLine<T>) prefetch(column + j);
    lines_.complete_join(lines_.prepare_join(row, sign, column, atoms_[row]), gathered_);
  }

  // Returns whether it found an atom to watch.
  bool review() {
    T times[kBlock<T>];
    T blocks[kBlock<T>];
    find_earliest(times, blocks);
    std::int32_t chosen[kClasses];
    Index count = 0;
    for (Index lane = 0; lane < kClasses; ++lane) {
      Index best = lane;
      for (Index i = lane + kClasses; i < kBlock<T>; i += kClasses)
        best = times[i] < times[best] ? i : best;
      if (!(times[best] < kNever<T>)) continue;
      if (times[best] < lines_.joiner.time || watched_ + count == 0)
        lines_.joiner = {times[best], watched_ + count};
      chosen[count++] = static_cast<std::int32_t>(static_cast<Index>(blocks[best]) + best);
    }
    watch(chosen, count, all_e_, all_a_);
    return count > 0;
  }

  // Computes all atoms' lines. For each place in a block, finds the block with the earliest
  // unwatched atom there.
  void find_earliest(T* times, T* blocks) const {
    const JoinClock<T> clock(problem_, lines_.floor);
    const Lines<T> lines = lines_;
    constexpr int kVectors = 4;
    for (Index i = 0; i < kBlock<T>; ++i) {
      times[i] = kNever<T>;
      blocks[i] = 0;
    }
    for (Index first = 0; first < problem_.atoms; first += kVectors * kWidth) {
      Vec<T> e[kVectors];
      Vec<T> a[kVectors];
      SPARSAL_UNROLL for (int v = 0; v < kVectors; ++v) {
        e[v] = load(unwatched_ + first + v * kWidth);
        a[v] = T(0);
      }
      for (Index i = 0; i < lines.count; ++i) {
        SPARSAL_UNROLL for (int v = 0; v < kVectors; ++v) {
          const Vec<T> gram = load(lines.columns[i] + first + v * kWidth);
          e[v] = xsimd::fnma(Vec<T>(lines.b[i]), gram, e[v]);
          a[v] = xsimd::fma(Vec<T>(lines.u[i]), gram, a[v]);
        }
      }
      const Vec<T> block(T(first & -kBlock<T>));
      SPARSAL_UNROLL for (int v = 0; v < kVectors; ++v) {
        const Index place = (first & (kBlock<T> - 1)) + v * kWidth;
        const Vec<T> time = clock(e[v], a[v]);
        const Vec<T> earliest = load(times + place);
        store(blocks + place, xsimd::select(time < earliest, block, load(blocks + place)));
        store(times + place, xsimd::min(earliest, time));
        store(all_e_ + first + v * kWidth, e[v]);
        store(all_a_ + first + v * kWidth, a[v]);
      }
    }
  }

  // Gives these atoms rows, in whole vectors. `e` and `a` are by atom, and no `a` means zeros.
  void watch(const std::int32_t* atoms, Index count, const T* e, const T* a) {
    for (Index first = 0; first < count; first += kWidth, watched_ += kWidth) {
      if (watched_ == lines_.rows) open_block();
      for (Index i = 0; i < lesser(kWidth, count - first); ++i) {
        const Index atom = atoms_[watched_ + i] = atoms[first + i];
        lines_.e[watched_ + i] = e[atom];
        lines_.a[watched_ + i] = a != nullptr ? a[atom] : 0;
        unwatched_[atom] = kLeftOut<T>;
      }
      catch_up(watched_);
    }
  }

  void open_block() {
    for (Index row = watched_; row < watched_ + kBlock<T>; row += kWidth) {
      store(lines_.e + row, Vec<T>(kLeftOut<T>));
      store(lines_.a + row, Vec<T>(0));
      for (Index i = 0; i < lines_.count; ++i) store(lines_.q_row(row) + i * kBlock<T>, Vec<T>(0));
    }
    for (Index i = 0; i < kBlock<T>; ++i) atoms_[watched_ + i] = 0;
    lines_.rows += kBlock<T>;
  }

  // Q = G_·A M for one vector of rows.
  void catch_up(Index row) {
    constexpr int kSums = 8;
    const Lines<T> lines = lines_;
    T* const gram = gathered_;  // (count, kWidth)
    for (Index i = 0; i < lines.count; ++i) gather(lines.columns[i], row, gram + i * kWidth);
    for (Index i = 0; i < lines.count; i += kWidth) {  // Stale values may be slow to multiply.
      for (Index col = lines.count; col % kSums != 0; ++col)
        store(lines.m_row(i) + col * kWidth, Vec<T>(0));
    }
    for (Index col = 0; col < lines.count; col += kSums) {
      Vec<T> sums[kSums];
      SPARSAL_UNROLL for (auto& sum : sums) sum = T(0);
      for (Index i = 0; i < lines.count; ++i) {
        const T* m = lines.m_row(i) + col * kWidth;
        SPARSAL_UNROLL for (int v = 0; v < kSums; ++v) {
          sums[v] = xsimd::fma(Vec<T>(m[v * kWidth]), load(gram + i * kWidth), sums[v]);
        }
      }
      SPARSAL_UNROLL for (int v = 0; v < kSums; ++v)
          store(lines.q_row(row) + (col + v) * kBlock<T>, sums[v]);
    }
  }

  const LassoProblem<T>& problem_;
  Lines<T> lines_{};
  std::int32_t* const active_atoms_;  // The atom of each slot, for a check.
  std::int32_t* const atoms_;         // The atom of each row.
  Index watched_ = 0;                 // Rows given out.
  T* marks_;
  T* unwatched_;  // Dx, but NaN for an atom that has a row.
  T* all_e_;
  T* all_a_;
  T* gathered_;
};

template <class T, bool OnPath>
Outcome solve(const LassoProblem<T>& problem, const SolverScratch<T>& scratch, Code<T>& code) {
  if (code.count > scratch.capacity) return Outcome::needs_capacity;
  ScreenedPath<T> path(problem, scratch);
  path.adopt(code);
  return path.follow(OnPath, code);
}

}  // namespace

const LassoKernels<float> screened_lars32{solve<float, true>};
const LassoKernels<double> screened_lars64{solve<double, true>};
const LassoKernels<float> screened_sign_search32{solve<float, false>};
const LassoKernels<double> screened_sign_search64{solve<double, false>};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
