"""Gaps as the analysis gives them, and scans of apps that have them."""

from policycheck.catalog import load_catalog
from policycheck.checks.gaps.app import settled
from policycheck.model.app import INTERNET, Sdk, Site
from policycheck.model.base import Gap
from tests.checks.builders import app

SITE = Site(method="com.acme.Main.run", offset=6, api="com.acme.Jni.take", file="Main.kt", line=9)
COLLECTS = "We collect your precise location."
NEVER_SHARES = f"{COLLECTS} We never share your location with any third party."
NOTHING = "We do not collect any personal data."
TEADS = Sdk(name="Teads", company="Teads", kind="advertising", running=True, evidence="")


def lost(data_type="location.precise", **fields):
    message = "It goes into native code."
    fields = {"site": SITE, "remedy": "Review that code."} | fields
    return Gap(kind="lost", message=message, data_type=data_type, **fields)


def read(*flows, permissions=(INTERNET,), **fields):
    """An app as the reader hands it on."""
    return settled(app(*flows, permissions=permissions, **fields), load_catalog())


def ids(report):
    return [gap.id for gap in report.gaps]
