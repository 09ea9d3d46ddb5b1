import pytest

from tests.flows.script.checking import check

HERE = "navigator.geolocation.getCurrentPosition(here => { %s })"


@pytest.mark.parametrize(
    "body",
    [
        "fetch('/a?q=' + here.coords.latitude)",
        "fetch(`/a/${here.coords.latitude.toFixed(2)}/b`)",
        "const {coords: {latitude: a = 0}} = here; fetch('/', {body: JSON.stringify({a})})",
        "const [, b] = [1, here]; fetch(b)",
        "const o = {...{a: here}, b: 1}; fetch(o.a)",
        "const o = {...here.coords}; fetch(o.latitude)",
        "const list = []; list.push(here); list.map(x => x.coords).forEach(x => fetch(x))",
        "for (const x of [here]) fetch(x)",
        "const a = {}, b = {x: here}; for (const k in b) a[k] = b[k]; fetch(a.x)",
        "new Promise(done => done(here)).then(x => x).then(x => fetch(x))",
        "(async () => { const [x] = await Promise.all([here]); fetch(x) })()",
        "class A { constructor(x) { this.x = x } get y() { return this.x } }; fetch(new A(here).y)",
        "class A {f(x) {fetch(x)}}; class B extends A {f(x) {super.f(x)}}; new B().f(here)",
        "function A(x) {this.x = x}; A.prototype.f = function () {fetch(this.x)}; new A(here).f()",
        "function f() { fetch(arguments[1]) }; f.apply(null, [1, here])",
        "const f = (...rest) => fetch(rest); f.call(null, 1, here)",
        "const f = (a, b) => fetch(b); f.bind(null, 1)(here)",
        "const m = new Map(); m.set('a', here); fetch(m.get('a'))",
        "later(); function later() { fetch(here) }",
        "window.kept = here; setTimeout(() => fetch(kept))",
        "fetch(''.concat('/a/', here))",
        "fetch([1, here].join(','))",
    ],
)
def test_data_is_followed(body):
    check(HERE % body + "  // precise")


@pytest.mark.parametrize(
    "body",
    [
        "const o = {a: here, b: 1}; fetch(o.b)",
        "const o = {...{a: here, b: 1}}; fetch(o.b)",
        "const same = x => x; same(here); fetch(same(1))",
        "const a = {}, b = {x: here, y: 1}; Object.keys(b).forEach(k => a[k] = b[k]); fetch(a.y)",
        "const m = new Map(); m.set('a', here); fetch(m.get('b'))",
        "{ const x = here } { const x = 1; fetch(x) }",
        "fetch(here.coords.latitude > 0 ? '/north' : '/south')",
        "fetch(here.timestamp)",
        "fetch(here && '/found')",
    ],
)
def test_what_holds_no_data_is_no_flow(body):
    check(HERE % body)


def test_a_state_machine_keeps_its_answers_apart():
    check("""
        regeneratorRuntime.async(function (c) {
          for (;;) switch (c.prev = c.next) {
            case 0: return c.next = 2, regeneratorRuntime.awrap(Geolocation.getCurrentPosition())
            case 2: return a = c.sent, c.next = 5, regeneratorRuntime.awrap(1)
            case 5: b = c.sent
              fetch(a)  // precise
              fetch(b)
          }
        })
    """)


def test_a_field_is_followed_through_state_to_its_host():
    result = check("""
        import {useState, jsx} from 'react'
        import {TextInput, Button} from 'react-native'
        import axios from 'axios'
        const api = axios.create({baseURL: 'https://api.acme.io/v1'})
        const Field = ({title, set}) => jsx(TextInput, {placeholder: title, onChangeText: set})
        function Login() {
          const [a, setA] = useState(''), [b, setB] = useState('')
          const send = () => api.post('/login', {a})  // email
          return [jsx(Field, {title: 'Email', set: setA}), jsx(Field, {title: 'Phone', set: setB}),
                  jsx(Button, {onPress: send})]
        }
        jsx(Login, {})
    """)
    assert [flow.host for flow in result.flows if flow.leaves] == ["api.acme.io"]


def test_a_host_is_not_joined_to_an_address():
    result = check("""
        let address = '/users';
        address = 'https://api.acme.io' + address;
        navigator.geolocation.getCurrentPosition(here => fetch(address, here));  // precise
    """)
    assert {flow.host for flow in result.flows} == {"api.acme.io"}
