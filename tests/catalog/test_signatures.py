"""The flow rules name only APIs that exist. benchmarks/api_signatures.py writes the table."""

from zipfile import ZipFile

import pytest

from benchmarks.api_listings import Member
from benchmarks.api_signatures import RealApis, Use, read_table, read_unconfirmed, uses
from policycheck.catalog import load_catalog
from policycheck.catalog.code.apis import Api

TABLE = read_table()
STRING = "java.lang.String"


def faults(catalog):
    unconfirmed = read_unconfirmed()
    found = []
    for use in uses(catalog):
        members = [member for member in TABLE[use.api.cls] if use.matches(member)]
        if not members and str(use) not in unconfirmed:
            found.append(f"{use} is not in the table")
        elif members and (lacking := use.lacks(members)):
            found.append(f"{use} has no operand {lacking[0][0]}")
    return found


def test_rules_name_real_apis_and_operands():
    assert faults(load_catalog()) == []


def test_unconfirmed_list_holds_only_what_rules_name_and_the_table_lacks():
    missing = (u for u in uses(load_catalog()) if not any(map(u.matches, TABLE[u.api.cls])))
    assert read_unconfirmed() - set(map(str, missing)) == set()


@pytest.mark.parametrize(
    ("section", "rule", "fault"),
    [
        ("sources", "{api: android.os.Build.getSerials, type: identifier}", "not in the table"),
        ("sources", "{api: android.os.Build.MODEL, type: device}", "not in the table"),
        ("sources", "{api: android.os.Build.getSerial, type: device, gives: 0}", "no operand 0"),
        ("sinks", "{api: 'java.net.URL.openStream(int)', channel: log}", "not in the table"),
        ("sinks", "{api: android.util.Log.d, channel: log, data: [this]}", "no operand this"),
        ("sinks", "{api: android.util.Log.d, channel: log, address: 3}", "no operand 3"),
        ("models", "{api: java.util.Map.clear, moves: [this -> result]}", "no operand result"),
        ("classes", "{extend: java.util.Map, classes: java.util.ArrayList}", "not in the table"),
    ],
)
def test_a_wrong_rule_is_caught(tmp_path, section, rule, fault):
    (tmp_path / f"{section}.yaml").write_text(f"- {rule}")
    added = set(faults(load_catalog([tmp_path]))) - set(faults(load_catalog()))
    assert [fault in each for each in added] == [True]


def test_text_sent_by_sms_is_the_operand_in_every_overload():
    rules = [u for u in uses(load_catalog()) if u.api.cls.endswith(".SmsManager")]
    carried = {
        member.parameters[use.operands[0][0]]
        for use in rules
        for member in filter(use.matches, TABLE[use.api.cls])
    }
    assert carried == {STRING, "byte[]", "java.util.ArrayList", "java.util.List"}


LISTINGS = {
    "current.txt": """package a.b {
  public final class Box.Lid<T> {
    method @Nullable public static <T> java.util.List<T!>? put(String key, optional T... items);
""",
    "box.api": """public final class a/b/Box$Lid {
\tpublic static final fun put (Ljava/lang/String;[Ljava/lang/Object;)Ljava/util/List;
""",
    "box.d.ts": """declare module a {
\texport module b {
\t\texport module Box {
\t\t\texport class Lid<T> extends java.lang.Object {
\t\t\t\tpublic static put(k: string | null, v: androidNative.Array<T>): java.util.List<T>;
""",
}


@pytest.mark.parametrize("name", LISTINGS)
def test_listings_give_the_same_signature(tmp_path, name):
    (tmp_path / name).write_text(LISTINGS[name])
    expected = Member("put", True, (STRING, "java.lang.Object[]"), "java.util.List")
    found = RealApis([tmp_path]).matching(Use(Api("a.b.Box$Lid", "put", None)))
    assert found == [(expected, tmp_path.name)]


def test_a_jar_gives_public_members_only(tmp_path):
    texts = (b"a/Box", b"open", b"hide", b"([BJ)I")
    pool = b"".join(b"\x01\x00" + bytes([len(text)]) + text for text in texts) + b"\x07\x00\x01"
    head = bytes.fromhex("0001 0005 0000 0000 0000")
    methods = bytes.fromhex("0002  0009 0002 0004 0000  0002 0003 0004 0000")
    with ZipFile(tmp_path / "box.jar", "w") as jar:
        jar.writestr("a/Box.class", bytes.fromhex("cafebabe 00000034 0006") + pool + head + methods)
    found = RealApis([tmp_path]).matching(Use(Api("a.Box", "*", None)))
    assert [member for member, _ in found] == [Member("open", True, ("byte[]", "long"), "int")]
