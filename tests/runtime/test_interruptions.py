import subprocess
import sys

import pytest

# Sends Ctrl-C at the moment when a module is first imported.
SCRIPT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module, sys.argv[1:] = sys.argv[1], ["explain"]
sys.addaudithook(
    lambda event, about: event == "import" and about[0] == module and signal.raise_signal(2)
)
runpy.run_module("policycheck", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["argparse", "policycheck.config", "pydantic"])
def test_an_early_ctrl_c_prints_one_line(module):
    done = subprocess.run([sys.executable, "-c", SCRIPT, module], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "policycheck: interrupted\n")
