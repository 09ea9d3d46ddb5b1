"""One part of an app: an APK, a split, or a module of a bundle."""

from functools import cached_property

from policycheck.android.formats.archive import MB, Archive
from policycheck.android.formats.values import Element, FormatError, ResourceTable

MAX_XML = 8 * MB
MAX_TABLE = 256 * MB
APK_MANIFEST = "AndroidManifest.xml"
BUNDLE_MANIFEST = "manifest/AndroidManifest.xml"


class Module:
    """Paths are those of an APK: `assets/...`, `lib/...`, `res/...`.

    Each format's library is imported on first use, since an app needs only one of them.
    """

    def __init__(self, archive: Archive, label: str = "", folder: str = "") -> None:
        self.archive = archive
        self.label = label
        """What stands before a path in messages: `split_maps.apk!` or `base/`."""
        self.folder = folder
        """The module's folder in a bundle, with its slash; empty for an APK."""

    @cached_property
    def paths(self) -> list[str]:
        start = len(self.folder)
        return sorted(name[start:] for name in self.archive.entries if name.startswith(self.folder))

    def has(self, path: str) -> bool:
        return self.folder + path in self.archive.entries

    def read(self, path: str, limit: int) -> bytes:
        return self.archive.read(self.folder + path, limit)

    @cached_property
    def _is_proto(self) -> bool:
        return bool(self.folder) or (self.has("resources.pb") and not self.has("resources.arsc"))

    def parse_xml(self, data: bytes) -> Element:
        if self._is_proto:
            from policycheck.android.formats import proto

            return proto.parse_xml(data)
        from policycheck.android.formats import binary

        return binary.parse_xml(data)

    @cached_property
    def manifest(self) -> Element:
        path = BUNDLE_MANIFEST if self.folder else APK_MANIFEST
        data = self.read(path, MAX_XML)
        try:
            root = self.parse_xml(data)
        except FormatError as error:
            if data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
                raise FormatError(
                    "is a library or source code, not a built app: its manifest is not compiled"
                ) from error
            raise FormatError(f"is damaged: {self.label}{path} cannot be read") from error
        if root.tag != "manifest" or not self._text(root, "package"):
            raise FormatError(f"is damaged: {self.label}{path} names no package")
        return root

    @property
    def package(self) -> str:
        return self._text(self.manifest, "package")

    @property
    def split(self) -> str:
        """The split's or feature module's name; empty for the base."""
        if self.folder:
            return "" if self.folder == "base/" else self.folder[:-1]
        return self._text(self.manifest, "split")

    @property
    def is_configuration(self) -> bool:
        """Whether it only holds resources or native libraries for one kind of device."""
        return (
            "configForSplit" in self.manifest.attributes or "config" in self.split.split(".")[:-1]
        )

    def read_table(self) -> ResourceTable | None:
        path = "resources.pb" if self._is_proto else "resources.arsc"
        if not self.has(path) or not (data := self.read(path, MAX_TABLE)):
            return None
        try:
            if self._is_proto:
                from policycheck.android.formats.proto import ProtoTable

                return ProtoTable(data)
            from policycheck.android.formats.binary import BinaryTable

            return BinaryTable(data)
        except FormatError as error:
            raise FormatError(f"is damaged: {self.label}{path} cannot be read") from error

    @staticmethod
    def _text(element: Element, name: str) -> str:
        value = element.attributes.get(name)
        return value if isinstance(value, str) else ""
