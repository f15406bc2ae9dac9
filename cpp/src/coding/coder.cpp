#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <mutex>

#include "coding/checks.hpp"
#include "coding/solver.hpp"
#include "coding/stored_gram.hpp"
#include "runtime/parallel.hpp"
#include "sparsal/lasso.hpp"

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

// Products of two such values keep float32's full precision.
bool suits_float(double energy) { return energy > 1e-24 && energy < 1e24; }

template <class T, class Weight>
void append(const kernels::Code<Weight>& code, SparseCodes<T>& codes) {
  const auto base = codes.offsets.back();
  codes.indices.resize(base + code.count);
  codes.values.resize(base + code.count);
  for (Index i = 0; i < code.count; ++i) {
    codes.indices[base + i] = code.atoms[i];
    codes.values[base + i] = static_cast<T>(code.weights[i]);
  }
  codes.offsets.push_back(static_cast<std::int64_t>(codes.values.size()));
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

// One thread's memory.
template <class T>
struct alignas(64) Workspace {
  std::array<Solver<T>, kernels::kMaxTogether> solvers;
  Solver<double> wide;
  Buffer<T> correlations;
  Buffer<double> wide_signal;
  Buffer<double> wide_correlations;
  SparseCodes<T> codes;

  void clear_codes() {
    codes.offsets.resize(1);
    codes.indices.clear();
    codes.values.clear();
  }
};

}  // namespace

template <class T>
class Coder<T>::State {
 public:
  State(MatrixView<T> dictionary, const LassoOptions& options)
      : options(options), gram(dictionary) {
    for (Index j = 0; j < dictionary.rows; ++j) {
      const T energy = checked_energy<T>("D", gram.atoms(), j);
      const T* atom = gram.atoms().row(j);
      if (suits_float(energy) || std::all_of(atom, atom + dictionary.cols, std::logical_not<T>())) {
        continue;
      }
      float_atoms_ = false;
      require(sizeof(T) == 4 || (energy > 1e-280 && energy < 1e280), "row ", j,
              " of D must have a norm of 0 or between 1e-140 and 1e140");
    }
  }

  // Appends the codes of rows [begin, end) to `work.codes`.
  void encode(MatrixView<T> signals, const std::optional<MatrixView<T>>& start, Index begin,
              Index end, Workspace<T>& work, const Execution& execution) {
    work.correlations.resize((end - begin) * gram.padded_atoms());
    gram.correlate(row_range(signals, begin, end), work.correlations.data());
    const bool lars = options.method == LassoMethod::lars;
    // Paths take turns as long as they share the first cache.
    const Index together =
        std::clamp<Index>(lars ? 512 / gram.padded_atoms() : 1, 1, kernels::kMaxTogether);
    std::array<Signal, kernels::kMaxTogether> group;
    std::array<kernels::LassoProblem<T>, kernels::kMaxTogether> tasks;
    std::array<Outcome, kernels::kMaxTogether> outcomes{};
    for (Index row = begin; row < end;) {
      Index count = 0;
      bool tried = true;
      for (; tried && count < together && row < end; ++count, ++row) {
        group[count] = {row, checked_energy("X", signals, row), start ? &(*start)(row, 0) : nullptr,
                        start ? start->col_stride : 0};
        const T* correlations = work.correlations.data() + (row - begin) * gram.padded_atoms();
        tasks[count] = problem(gram, correlations, group[count]);
        outcomes[count] = Outcome::inexact;
        tried = sizeof(T) == 8 || float_resolves(group[count]);
      }
      if (lars) {
        Solver<T>::lars_together(work.solvers.data(), tasks.data(), count - (tried ? 0 : 1),
                                 outcomes.data());
      } else if (tried) {
        outcomes[0] = descend(work.solvers[0], tasks[0], group[0]);
      }
      for (Index i = 0; i < count; ++i) {
        if (outcomes[i] == Outcome::optimal) {
          append(work.solvers[i].code(), work.codes);
        } else if constexpr (std::is_same_v<T, double>) {
          solve_surely(tasks[i], group[i], work);
        } else {
          widen_and_solve(signals, group[i], work);
        }
        // A dense code takes long enough for Ctrl-C to matter.
        if (work.codes.offsets.back() - work.codes.offsets.end()[-2] > 100) checkpoint(execution);
      }
    }
  }

  // For a few signals, making a workspace would take longer than coding them.
  SparseCodes<T> encode_few(MatrixView<T> signals, const std::optional<MatrixView<T>>& start,
                            const Execution& execution) {
    const std::unique_lock lock(spare_mutex_, std::try_to_lock);
    std::unique_ptr<Workspace<T>> own;
    std::unique_ptr<Workspace<T>>& work = lock ? spare_ : own;
    if (!work) work = std::make_unique<Workspace<T>>();
    work->clear_codes();
    work->codes.atoms = gram.atoms().rows;
    encode(signals, start, 0, signals.rows, *work, execution);
    return work->codes;
  }

  const LassoOptions options;
  StoredGram<T> gram;

 private:
  struct Signal {
    Index row;
    double energy;
    const T* start;
    Index start_stride;
  };

  template <class U>
  kernels::LassoProblem<U> problem(StoredGram<U>& stored, const U* correlations,
                                   const Signal& signal) const {
    const Matrix<U>& atoms = stored.atoms();
    kernels::Tolerance<U> tolerance{};
    if constexpr (std::is_same_v<U, float>) {
      tolerance = kFloatTolerance;
    } else {
      tolerance = kDoubleTolerance;
    }
    if (options.method == LassoMethod::cd) {
      tolerance.violation =
          static_cast<U>(options.tolerance.value_or(sizeof(T) == 4 ? 2e-5 : 1e-9));
    }
    return {correlations,
            stored.padded_atoms(),
            options.l2 > 0 ? atoms.rows : std::min(atoms.rows, atoms.cols),
            stored.provider(),
            static_cast<U>(options.l1),
            static_cast<U>(options.l2),
            options.positive,
            options.max_nonzeros.value_or(-1),
            options.distortion.value_or(-1),
            signal.energy,
            tolerance};
  }

  template <class U>
  Outcome descend(Solver<U>& solver, const kernels::LassoProblem<U>& task, const Signal& signal) {
    return solver.descend(task, signal.start, signal.start_stride, gram.atoms().rows);
  }

  bool float_resolves(const Signal& signal) const {
    // The distortion is a difference from ‖x‖², so float32 resolves only a fair share of that.
    const bool resolved = options.distortion ? *options.distortion > 1e-2 * signal.energy
                                             : options.l1 > 0 || options.max_nonzeros;
    return resolved && float_atoms_ && suits_float(signal.energy);
  }

  void widen_and_solve(MatrixView<T> signals, Signal signal, Workspace<T>& work) {
    work.wide_signal.resize(signals.cols);
    for (Index d = 0; d < signals.cols; ++d) work.wide_signal[d] = signals(signal.row, d);
    const MatrixView<double> wide(work.wide_signal.data(), 1, signals.cols);
    signal.energy = checked_energy("X", wide, 0);
    if (signal.energy == 0) return append(kernels::Code<T>{}, work.codes);
    std::call_once(widened_, [&] { wide_gram_.emplace(MatrixView<T>(gram.atoms())); });
    work.wide_correlations.resize(wide_gram_->padded_atoms());
    wide_gram_->correlate(wide, work.wide_correlations.data());
    const auto task = problem<double>(*wide_gram_, work.wide_correlations.data(), signal);
    if (options.method == LassoMethod::cd && descend(work.wide, task, signal) == Outcome::optimal) {
      return append(work.wide.code(), work.codes);
    }
    solve_surely(task, signal, work);
  }

  void solve_surely(const kernels::LassoProblem<double>& task, const Signal& signal,
                    Workspace<T>& work) {
    const Outcome outcome = lars_with_retries(work.wide, task);
    require(outcome != Outcome::distortion_unreachable, "no code brings row ", signal.row,
            " of X within the distortion ", task.distortion, "; the atoms do not span it");
    if (outcome == Outcome::inexact) {
      throw std::runtime_error(concatenate("no optimal code was found for row ", signal.row,
                                           " of X; D is too ill-conditioned for l1 = ", options.l1,
                                           ", so raise l1 or l2"));
    }
    append(work.wide.code(), work.codes);
  }

  bool float_atoms_ = true;
  std::mutex spare_mutex_;
  std::unique_ptr<Workspace<T>> spare_;
  std::once_flag widened_;
  std::optional<StoredGram<double>> wide_gram_;
};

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
