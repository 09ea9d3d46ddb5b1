# Angular and RxJS. Templates are not run: `../signs.yaml` finds the variables that fields are bound to.

# A class stands for its one instance, so injecting it gives what the instance has.
- package: value
  call: ɵfac=
  model: "function (make) { const made = $call(make); $inherit(this, made); $call(made.ngOnInit || made.ionViewWillEnter || made.ionViewDidEnter, made) }"
# Before Ivy, a decorator lists the classes that a constructor takes.
- {package: helper, call: metadata, model: &metadata "(key, types) => ({types})"}
- package: helper
  call: decorate
  model: &decorate >-
    (decorators, made) => $passed(2, () => {}, () => {
      const types = decorators[$any].types;
      $inherit(made, $new(made, null, types[0], types[1], types[2], types[3], types[4], types[5], types[6], types[7], types[8], types[9]));
      return made
    })
- {call: __metadata, model: *metadata}
- {call: __decorate, model: *decorate}
- {package: angular, call: "()", model: "(a, b) => $functions(a) || $result"}
- package: [angular/forms]
  call: "()"
  model: &group >-
    given => {
      const value = $mapped(given, (control, name) => $field([name], {})), controls = $mapped(value, value => ({value}));
      return $functions(given) || {value, controls, get: name => controls[name], getRawValue: () => value} || $result
    }
- {call: group, model: *group}

- {package: value, call: subscribe, model: "function (next, failed, done) { $call(next || next.next, null, this || this.emitted); $call(failed || done || next.error || next.complete, null, $answer) }"}
- {package: value, call: pipe, model: "function (a, b, c, d) { return this || $call(a || b || c || d, null, this || this.emitted) }"}
- {package: value, call: asObservable, model: "function () { return this }"}
- {package: [rxjs, library], call: [next, emit], model: "function (value) { this.emitted = this.value = value }"}
- {package: [rxjs, library], call: getValue, model: "function () { return this.value }"}
