"""Frameworks and packers that keep an app's logic outside its DEX code."""

from pydantic import model_validator

from policycheck.catalog.loader import Rule


class Framework(Rule):
    """An entry of `rules/frameworks.yaml`. Any one marker shows that it is in use."""

    name: str
    kind: str
    """The gap's kind, by which users accept it."""
    code: str
    """What goes unread, as the subject of a sentence: "Its Dart code"."""
    files: tuple[str, ...] = ()
    """Paths in the APK; `*` stands for any text."""
    libraries: tuple[str, ...] = ()
    """File names of native libraries, under `lib/` or `assets/`; `*` stands for any text."""
    classes: tuple[str, ...] = ()
    """Classes that the app defines or names in its manifest."""
    metadata: tuple[str, ...] = ()
    """Names of manifest meta-data."""
    fallback: bool = False
    """It counts only where no other entry matches: engines build on these."""

    @model_validator(mode="after")
    def _has_marker(self) -> "Framework":
        if not (self.files or self.libraries or self.classes or self.metadata):
            raise ValueError("give at least one of files, libraries, classes and metadata")
        return self
