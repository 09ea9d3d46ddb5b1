"""Does one job. An app's reports are redone only where their receipt no longer fits."""

import hashlib
import json
from contextlib import suppress
from datetime import date
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from policycheck import api
from policycheck.api import readers
from policycheck.batch import storage
from policycheck.batch.jobs import OVERVIEW, REPORTS, STATE, Answer, Job
from policycheck.catalog import Catalog
from policycheck.catalog.sdks import Sdks
from policycheck.checks.report import ScanReport
from policycheck.errors import InputError
from policycheck.model.base import Frozen
from policycheck.model.batch import BatchEntry, Violation
from policycheck.policy.report import PolicyReport
from policycheck.report import render
from policycheck.report.html import scan as scan_page
from policycheck.runtime import cache
from policycheck.runtime.sites import is_url
from policycheck.version import __version__


class Receipt(Frozen):
    """What an app's reports were made from, and what they must hold to count as whole."""

    inputs: str
    files: dict[str, str]
    """The hash of each report."""
    entry: BatchEntry


def perform(job: Job, scratch: Path) -> Answer:
    catalog = api.rules(job.config)
    if job.rules_version not in (None, catalog.version):
        raise InputError(
            "this worker has other rules than the machine that started the batch; "
            "give both the same version of policycheck and the same rules folders"
        )
    if job.kind == "warm-up":
        return _warm_up(catalog)
    return _read_policy(job, scratch) if job.kind == "policy" else _scan(job, scratch, catalog)


def _warm_up(catalog: Catalog) -> Answer:
    """Load what the first scan would have to."""
    for module in ("flows.inspect", "checks.compare"):
        import_module(f"policycheck.{module}")
    catalog.view(Sdks)
    cache.code_version()
    return Answer()


def _read_policy(job: Job, scratch: Path) -> Answer:
    location = job.location
    local = location if storage.is_web(location) else str(storage.local_copy(location, scratch))
    try:
        report = api.read_policy(local, config=job.config)
    except InputError as error:
        raise InputError(str(error).replace(local, location)) from error
    text = report.model_dump_json()
    if is_url(location):
        text = text.replace(json.dumps(local)[1:-1], json.dumps(location)[1:-1])
    storage.write(_policy_file(job.folder, job.name), text.encode())
    return Answer(digest=_digest(PolicyReport.model_validate_json(text)))


def _digest(policy: PolicyReport) -> str:
    """A page's bytes may differ on every visit, so only what was read of it counts."""
    is_page = any(source.retrieved_at for source in policy.sources)
    return _hash(policy.model_dump_json(exclude={"sources"} if is_page else None).encode())


def _policy_file(folder: str, name: str) -> str:
    return storage.join(folder, f"{STATE}/{name}.policy")


@lru_cache(maxsize=8)
def _stored_policy(location: str, digest: str) -> PolicyReport:
    with suppress(ValueError):
        policy = PolicyReport.model_validate_json(storage.read(location))
        if _digest(policy) == digest:
            return policy
    raise InputError(f"{location}: changed during the run; does another batch use this folder?")


def _scan(job: Job, scratch: Path, catalog: Catalog) -> Answer:
    app = storage.local_copy(job.location, scratch)
    inputs = _inputs(job, app, catalog)
    receipt_file = storage.join(job.folder, f"{STATE}/{job.name}.receipt")
    names = {kind: f"{REPORTS}/{job.name}.{kind}" for kind in ("html", "json")}
    earlier = _receipt(receipt_file)
    if earlier and earlier.inputs == inputs and _is_whole(job.folder, earlier):
        return Answer(entry=earlier.entry, reused=True)
    if earlier and earlier.inputs != inputs:
        # If this scan fails, an old pass must not stand for the new app.
        for name in names.values():
            storage.remove(storage.join(job.folder, name))

    policy = _stored_policy(_policy_file(job.folder, job.policy_name), job.policy_digest)
    try:
        report = api.scan(app, policy, config=job.config)
    except InputError as error:
        raise InputError(str(error).replace(str(app), job.location)) from error
    report = report.model_copy(update={"app_location": job.shown})
    texts = {"html": scan_page.view(report, f"../{OVERVIEW}"), "json": render(report, "json")}
    files = {name: texts[kind].encode(errors="backslashreplace") for kind, name in names.items()}
    entry = _entry(report, names["json"], names["html"])
    hashes = {name: _hash(content) for name, content in files.items()}
    # The receipt comes first, so that the work is kept from the moment that the reports exist.
    receipt = Receipt(inputs=inputs or "", files=hashes, entry=entry)
    storage.write(receipt_file, json.dumps(receipt.model_dump(mode="json")).encode())
    for name, content in files.items():
        storage.write(storage.join(job.folder, name), content)
    return Answer(entry=entry)


def _inputs(job: Job, app: Path, catalog: Catalog) -> str | None:
    """A hash of all that the reports depend on. None where the app is too large to hash."""
    if not (content := readers.content_hashes(app)):
        return None
    config = job.config
    inputs = [
        content,
        job.policy_digest,
        catalog.version,
        __version__,
        cache.code_version(),
        [config.fail_on, config.own_hosts, config.own_packages, config.accept],
        [dict(config.device_data), dict(config.raise_notes)],
        [one.expires < date.today() for one in config.accept if one.expires],
    ]
    return _hash(ascii(inputs).encode())


def _receipt(location: str) -> Receipt | None:
    with suppress(ValueError):
        return Receipt.model_validate(json.loads(storage.read_if_there(location) or b""))
    return None


def _is_whole(folder: str, receipt: Receipt) -> bool:
    return all(
        _hash(storage.read_if_there(storage.join(folder, name)) or b"") == digest
        for name, digest in receipt.files.items()
    )


def _entry(report: ScanReport, json_file: str, html_file: str) -> BatchEntry:
    """The row's own line, app and policy are filled in by the run."""
    current = [finding for finding in report.findings if not finding.accepted]
    return BatchEntry(
        line=0,
        app="",
        policy="",
        outcome=report.outcome,
        message=report.summary,
        package=report.app.package,
        version=report.app.version or "",
        violations=tuple(
            Violation(
                severity=finding.severity,
                data_type=finding.data_type,
                recipient=finding.recipient if finding.party == "third" else None,
            )
            for finding in current
            if finding.severity != "note"
        ),
        notes=sum(finding.severity == "note" for finding in current),
        gaps=tuple(sorted({gap.kind for gap in report.gaps if not gap.accepted})),
        report=json_file,
        page=html_file,
    )


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
