"""The built-in rules are not checked in full when they load, so they are here."""

import pytest

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.code.cuts import Cuts
from policycheck.catalog.code.scripts import Helper, Member, Package
from policycheck.errors import InputError


def test_models_parse_and_rules_name_what_exists(tmp_path):
    catalog = Catalog((tmp_path,))
    members = catalog.entries("script/javascript", Member)
    helpers = {name for rule in members if "helper" in rule.package for name in rule.call}
    assert {rule.name for rule in catalog.entries("script/helpers", Helper)} <= helpers
    assert all(catalog.view(Cuts).of(rule.lost) for rule in members if rule.lost)
    assert catalog.entries("script/packages", Package)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{call: a, model: 'a =>'}", "one JavaScript function"),
        ("{call: a, sink: network, sdk: Nobody}", "no SDK is named"),
        ("{call: '*', sink: network}", "needs a package"),
        ("{sink: network}", "needs call or read"),
    ],
)
def test_a_users_faulty_entry_is_refused(tmp_path, entry, words):
    (tmp_path / "script").mkdir()
    (tmp_path / "script" / "javascript.yaml").write_text(f"- {entry}")
    with pytest.raises(InputError, match=words):
        load_catalog([tmp_path]).entries("script/javascript", Member)
