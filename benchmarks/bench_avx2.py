"""The main speed suites again, on the instruction set that most laptops have."""

import json
import os
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.harness import Row

SUITES = {
    "lars": "bench_coding",
    "learning": "bench_coding",
    "surround_speed": "bench_surround",
    "dictionary_speed": "bench_dictionary",
    "dense_sift": "bench_features",
    "gabor_bank": "bench_features",
}


def rows_at_avx2(name: str, module: str) -> list[Row]:
    program = f"import json, benchmarks.{module} as m; print(json.dumps([*m.suite_{name}()]))"
    limits = {
        "SPARSAL_SIMD": "avx2",
        "OPENBLAS_CORETYPE": "Haswell",
        "OPENCV_CPU_DISABLE": "AVX512-SKX",
    }
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, env=os.environ | limits, stdout=subprocess.PIPE, check=True)
    return json.loads(result.stdout.splitlines()[-1])


def suite_avx2() -> Iterator[Row]:
    """Suites run again with sparsal, OpenBLAS and OpenCV all held to AVX2, on the same CPU. Each
    row sums up one column of ratios, the peer's time over ours."""
    for name, module in SUITES.items():
        rows = rows_at_avx2(name, module)
        for column in rows[0]:
            found = [re.fullmatch(r"([\d.]+)x", str(row.get(column))) for row in rows]
            ratios = [float(match[1]) for match in found if match]
            if ratios and not column.startswith("Two "):
                yield {
                    "Suite": f"`{name}`" + ("" if column == "Ratio" else f", {column}"),
                    "Least": f"{min(ratios):.1f}x",
                    "Geometric mean": f"{statistics.geometric_mean(ratios):.1f}x",
                    "Most": f"{max(ratios):.1f}x",
                }
