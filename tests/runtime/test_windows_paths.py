import pytest

from policycheck import InputError, check_chain, load_config


@pytest.mark.parametrize(
    "line",
    [
        r'app = "app\build\release.apk"',
        r'app = "C:\Users\me\app.apk"',
        r'app = "out\app.apk"',
        r'policy = ["a.html", "docs\new.html"]',
        r'rules = "\rules"',
        '[variants.free]\nmapping = "build\\free.txt"',
    ],
)
def test_a_backslash_between_double_quotes_is_named(tmp_path, line):
    (file := tmp_path / "policycheck.toml").write_text(line)
    with pytest.raises(InputError, match="backslash"):
        load_config(file)


def test_so_it_is_in_a_chain(tmp_path):
    (file := tmp_path / "chain.toml").write_text('[nodes.a]\ncompany = "A"\npolicy = "a\\b.html"')
    with pytest.raises(InputError, match=r"nodes\.a\.policy.*backslash"):
        check_chain(file)


def test_a_well_quoted_path_works_on_any_system(tmp_path):
    (file := tmp_path / "policycheck.toml").write_text(
        "app = 'app\\build\\release.apk'\n[[accept]]\ngap = 'web'\nreason = \"One.\\nTwo.\""
    )
    config = load_config(file)
    assert (config.app, config.accept[0].reason) == (
        tmp_path / "app/build/release.apk",
        "One.\nTwo.",
    )
