"""Time each report format against the scan that it renders.

    python benchmarks/report_speed.py APP POLICY

Every figure is the CPU time of a fresh process, so imports and template compilation count.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

FORMATS = ("json", "terminal", "html", "sarif", "markdown")
REPEATS = 3
RENDER = """
import sys, time
from pathlib import Path
from policycheck.checks.report import ScanReport
report = ScanReport.model_validate_json(Path(sys.argv[1]).read_bytes())
start = time.process_time()
from policycheck.report import render
render(report, sys.argv[2])
print(time.process_time() - start)
"""
SCAN = "import sys; from policycheck.cli.main import main; sys.exit(main())"


def scan_seconds(app: str, policy: str, output: Path) -> float:
    command = [sys.executable, "-c", SCAN, "scan", app, policy, "--no-cache", "-o", output]
    scan = subprocess.run(command, capture_output=True, text=True)
    if not output.exists():
        sys.exit(scan.stderr)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def render_seconds(report: Path, format: str) -> float:
    command = [sys.executable, "-c", RENDER, str(report), format]
    return min(float(subprocess.check_output(command)) for _ in range(REPEATS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app")
    parser.add_argument("policy")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        scan = scan_seconds(args.app, args.policy, report)
        print(f"{'scan':<9}{scan:6.2f} s")
        for format in FORMATS:
            seconds = render_seconds(report, format)
            print(f"{format:<9}{seconds:6.2f} s {seconds / scan:6.1%}")


if __name__ == "__main__":
    main()
