"""Builds small documents, and shows a parsed one as an outline."""

import io
import zipfile

from policycheck.policy.documents import parse

POLICY = "We collect your email address."


def read(source):
    return parse(source.encode() if isinstance(source, str) else source, "policy")


def texts(source):
    return [block.text for block in read(source).blocks]


def outline(source):
    """Return each block as (kind, text, its parent's text)."""
    blocks = read(source).blocks
    return [(b.kind, b.text, None if b.parent is None else blocks[b.parent].text) for b in blocks]


def cells(source):
    blocks = read(source).blocks
    return [(b.text, b.column_heading, b.row_heading) for b in blocks if b.row and not b.header]


def text_at(x, y, text, size=10, bold=False):
    return f"BT /F{int(bold)} {size} Tf {x} {y} Td ({text}) Tj ET\n"


def rule(x, y, width, height):
    return f"{x} {y} {width or 0.5} {height or 0.5} re f\n"


SCAN = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def pdf(*pages):
    font = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>"
    fonts = f"<</Font<</F0{font.format('Helvetica')}/F1{font.format('Helvetica-Bold')}>>>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for content in pages:
        own = f"/Resources{fonts}/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]{own}>>")
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode("cp1252")


def archive(**entries):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in entries.items():
            file.writestr(name, content)
    return out.getvalue()
