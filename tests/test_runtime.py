"""What the environment decides: the instruction set, the thread count, and how threads wait."""

import os
import subprocess
import sys

import pytest

import sparsal


def run(program, **variables):
    inherited = {k: v for k, v in os.environ.items() if "OMP_" not in k}
    command = [sys.executable, "-c", f"import os, sparsal; {program}"]
    return subprocess.run(command, env=inherited | variables, capture_output=True, text=True)


@pytest.mark.parametrize("level", sparsal.build_info()["simd_available"])
def test_an_instruction_set_can_be_forced(level):
    assert run("print(sparsal.build_info()['simd'])", SPARSAL_SIMD=level).stdout.strip() == level


def test_an_unknown_instruction_set_is_named():
    assert "SPARSAL_SIMD must be" in run("", SPARSAL_SIMD="sse9").stderr


def test_default_threads_follow_the_environment():
    assert run("print(sparsal.build_info()['threads'])", OMP_NUM_THREADS="1").stdout.strip() == "1"


def test_importing_leaves_the_environment_as_it_was():
    program = "print(os.environ.get('GOMP_SPINCOUNT'))"
    assert run(program).stdout.strip() == "None"
    assert run(program, GOMP_SPINCOUNT="7").stdout.strip() == "7"
