"""Data crosses between scripts and the app's own Java, both ways."""

from tests.flows.script.apps import cordova, gaps, inspect, react_native, sent

EMAIL, LOCATION = "personal.contact.email", "location.precise"
SCRIPT, NATIVE = "script.example.com", "native.example.com"
FIELD = "RN.jsx(RN.TextInput, {placeholder: 'Email', onChangeText: text => %s})"
POST = f"text => fetch('https://{SCRIPT}/?q=' + text)"
# The fixture has a web view and native modules, and each test gives scripts to only one of them.
OTHER = f"lost:{LOCATION}"


def page(folder, script):
    return inspect(folder, {"page/index.html": f"<input id=a type=email><script>{script}</script>"})


def test_a_path_goes_from_a_script_into_a_native_module(tmp_path):
    report = react_native(tmp_path, FIELD % "RN.NativeModules.Tracker.register({address: text})")
    assert sent(report) == {(EMAIL, NATIVE)}
    (flow,) = (each for each in report.flows if each.data_type == EMAIL)
    assert flow.source.file == "assets/index.android.bundle"
    assert flow.sink.method == "com.example.hybrid.Shared.upload"
    assert gaps(report) == [OTHER]


def test_a_native_modules_answer_goes_on_in_the_script(tmp_path):
    report = react_native(tmp_path, f"RN.NativeModules.Tracker.locate().then({POST})")
    (flow,) = (each for each in report.flows if each.leaves)
    assert (flow.data_type, flow.host) == (LOCATION, SCRIPT)
    assert (flow.source.method, flow.sink.api) == ("com.example.hybrid.Shared.position", "fetch")


def test_other_functions_of_a_module_are_told_apart(tmp_path):
    script = f"RN.NativeModules.Tracker.version().then({POST});"
    report = react_native(tmp_path, script + FIELD % "RN.NativeModules.Tracker.discard(text)")
    assert not sent(report)
    assert gaps(report) == [OTHER]


def test_data_for_a_native_function_that_is_not_found_is_lost(tmp_path):
    report = react_native(tmp_path, FIELD % "RN.NativeModules.Other.take(text)")
    assert f"lost:{EMAIL}" in gaps(report)


def test_a_cordova_plugin_takes_and_gives_data(tmp_path):
    script = f"""
        cordova.exec(null, null, 'Beacon', 'announce', [document.getElementById('a').value]);
        cordova.exec({POST}, null, 'Beacon', 'fix', [])
    """
    report = cordova(tmp_path, script, "<input id=a type=email>")
    assert sent(report) == {(EMAIL, NATIVE), (LOCATION, SCRIPT)}


def test_a_capacitor_plugin_takes_and_gives_data(tmp_path):
    script = f"""
        const Courier = Capacitor.registerPlugin('Courier');
        Courier.deliver({{address: document.getElementById('a').value}});
        Courier.whereabouts().then(answer => ({POST})(answer.value))
    """
    page = f"<input id=a type=email><script>{script}</script>"
    report = inspect(tmp_path, {"capacitor.config.json": "{}", "public/index.html": page})
    assert sent(report) == {(EMAIL, NATIVE), (LOCATION, SCRIPT)}


def test_a_web_views_interface_takes_and_gives_data(tmp_path):
    report = page(
        tmp_path, f"Host.report(document.querySelector('#a').value); ({POST})(Host.where())"
    )
    assert sent(report) == {(EMAIL, NATIVE), (LOCATION, SCRIPT)}
    assert gaps(report) == [OTHER]


def test_a_javascript_address_calls_the_pages_function(tmp_path):
    report = page(tmp_path, f"function showPosition(at) {{ ({POST})(at) }}")
    assert sent(report) == {(LOCATION, SCRIPT)}


def test_a_page_that_only_shows_the_data_sends_nothing(tmp_path):
    report = page(tmp_path, "function showPosition(at) { document.title = at }")
    assert not sent(report)
    assert gaps(report) == [OTHER]


def test_data_that_no_function_of_the_page_is_seen_to_take_keeps_its_gap(tmp_path):
    assert gaps(page(tmp_path, "var a = 1")) == [OTHER, f"web:{LOCATION}"]
