"""Hosts, topics, UUIDs, SQL and API patterns."""

import pytest

from policycheck.catalog import load_catalog
from policycheck.catalog.code.apis import Api, expand
from policycheck.catalog.code.devices import UNTYPED, Devices, topic_matches
from policycheck.catalog.recipients import Owner, recipient_of
from policycheck.errors import InputError
from policycheck.flows.addresses import host_in_url, uuid_of
from policycheck.flows.dex.platform.keeping import sql


@pytest.mark.parametrize(
    ("host", "party", "unverified", "local"),
    [
        ("api.acme.io", "first", False, False),
        ("acmehealth.com", "first", False, False),
        ("collect.elsewhere.example", "first", True, False),
        ("app.elsewhere.example", "first", True, False),
        ("graph.facebook.com", "third", False, False),
        ("api.openweathermap.org", "third", False, False),
        ("192.168.4.1", "first", False, True),
        ("10.0.2.2", "first", False, False),
        ("plug.local", "first", False, True),
        ("203.0.113.7", "first", True, False),
    ],
)
def test_whose_a_host_is(host, party, unverified, local):
    found = recipient_of(host, Owner("com.acme.app"), load_catalog())
    assert (found.party, found.unverified, found.local) == (party, unverified, local)


def test_a_company_is_first_party_to_its_own_app():
    assert (
        recipient_of("graph.facebook.com", Owner("com.facebook.lite"), load_catalog()).party
        == "first"
    )


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("https://API.example.com/v1/", "api.example.com"),
        ("tcp://user:pw@10.0.0.2:1883", "10.0.0.2"),
        ("https://", None),
        ("https://%s/path", None),
        ("http://localhost", None),
        ("http://localhost:8080", "localhost"),
        ("see https://example.com", None),
    ],
)
def test_the_host_of_a_constant(text, host):
    assert host_in_url(text) == host


@pytest.mark.parametrize(
    "token", ["00002A37-0000-1000-8000-00805F9B34FB", "2a37", 0x2A37, 0x2A3700001000]
)
def test_a_uuid_in_any_form(token):
    assert uuid_of(token) == "00002a37-0000-1000-8000-00805f9b34fb"


@pytest.mark.parametrize(
    ("topic", "data_type"),
    [
        ("users/7/heartRate", "health.heart_rate"),
        ("home/hall/body_temperature", "health"),
        ("home/hall/temperature", "home.environment"),
        ("home/lock/battery", None),
        ("home/#", UNTYPED),
    ],
)
def test_a_topic_is_typed_by_its_last_telling_word(topic, data_type):
    assert load_catalog().view(Devices).classify_topic(topic) == data_type


@pytest.mark.parametrize(
    ("pattern", "topic", "covers"),
    [
        ("a/+/c", "a/b/c", True),
        ("a/+/c", "a/b/b/c", False),
        ("a/#", "a", True),
        ("a.b", "axb", False),
    ],
)
def test_mqtt_wildcards(pattern, topic, covers):
    assert topic_matches(pattern, topic) == covers


def test_tables_and_columns():
    insert = "INSERT OR ABORT INTO `places` (`lat`,`note`) VALUES (?,?)"
    assert (sql.tables(insert), sql.bound_column(insert, 2)) == (["places"], "note")
    assert sql.bound_column("UPDATE t SET a = ?, b = ? WHERE id = ?", 2) == "b"
    assert sql.selected_columns("SELECT t.a, b FROM t") == [["t", "a"], ["b"]]
    assert sql.erased_tables("DROP TABLE IF EXISTS t") == []


def test_api_patterns():
    assert list(expand("a.{B, C}.get{, Id}")) == ["a.B.get", "a.B.getId", "a.C.get", "a.C.getId"]
    api = Api("a.B", "m", ("*", "int", "..."))
    assert api.takes(("long", "int", "byte"))
    assert not api.takes(("long",))


@pytest.mark.parametrize(
    ("file", "entry", "cause"),
    [
        ("sources", "{api: a.B.c, type: location.precize}", "did you mean 'location.precise'"),
        ("sources", "{api: getThing, type: location}", "package.Class.member"),
        ("sinks", "{api: a.B.c}", "needs a channel"),
    ],
)
def test_a_faulty_rule_is_named(tmp_path, file, entry, cause):
    from policycheck.catalog.code.endpoints import Endpoints

    (tmp_path / f"{file}.yaml").write_text(f"- {entry}")
    with pytest.raises(InputError, match=f"{file}.yaml: entry 1.*{cause}"):
        load_catalog([tmp_path]).view(Endpoints)


def test_a_database_servers_address_names_its_host():
    assert host_in_url("jdbc:jtds:sqlserver://db.acme.io:1433/shop") == "db.acme.io"
