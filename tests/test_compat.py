"""The check against Chromium 79 and Safari 14 fails on what they lack, and on nothing else."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT

TOO_NEW_CSS = [
    (".a{display:flex;gap:1em}", "flex gap on .a"),
    (".a{display:flex}.b .a{column-gap:1em}", "flex column-gap on .b .a"),
    (".a{display:grid;gap:1em}@media print{.a{display:flex}}", "flex gap on .a"),
    (".a{gap:1em}", "may be flex gap"),
    (".a{display:flex;align-items:end}", "flex align-items: end"),
    (".a{aspect-ratio:1}", "aspect-ratio"),
    (".a{translate:1em}", "translate"),
    (".a{colour:red}", "colour is not a known property"),
    (".a{user-select:none}", "user-select is not in Safari 14"),
    (".a{overflow:clip}", "overflow: clip"),
    (".a{height:100dvh}", "dvh"),
    (".a{--tall:100dvh}", "dvh"),
    (".a{height:100vh;height:calc(100dvh - var(--dock))}", "dvh"),
    (".a{color:color-mix(in srgb,red,blue)}", "color-mix()"),
    (".a{width:double(1em)}", "double() is not a known function"),
    (":is(.a,.b){color:red}", ":is() is not in Chromium 79"),
    (".a:has(.b){color:red}", ":has()"),
    (".a:not(.b,.c){color:red}", ":not()"),
    (".a:hover,.a:focus-visible{color:red}", "takes the other selectors"),
    ("@layer base{.a{color:red}}", "@layer"),
    ("@media (width>=30em){.a{color:red}}", "a range in @media"),
]
TOO_NEW_SYNTAX = [
    ("a?.b", "a?.b"),
    ("class A{#b}", "#b"),
    ("/(?<=a)b/.test(c)", "lookbehind"),
    ('new RegExp("(?<!a)b")', "lookbehind"),
    ('new RegExp("[a]","v")', "the v flag"),
]
TOO_NEW_APIS = [
    ("[1].at(-1)", "Array.at"),
    ("(list?: readonly number[]) => list?.findLast(Boolean)", "Array.findLast"),
    ('"a".replaceAll("a", "b")', "String.replaceAll"),
    ('Object.hasOwn({}, "a")', "Object.hasOwn"),
    ("new Uint8Array(1).at(0)", "TypedArray.at"),
    ("[1].values().map(String)", "Iterator.map"),
    ("structuredClone({})", "structuredClone"),
    ("window.requestIdleCallback(() => {})", "requestIdleCallback"),
    ("new WeakRef({})", "WeakRef"),
    ("crypto.randomUUID()", "Crypto.randomUUID"),
    ("({ randomUUID }: Crypto) => randomUUID", "Crypto.randomUUID"),
    ('new Intl.ListFormat("es")', "Intl.ListFormat"),
    ("AbortSignal.timeout(1)", "AbortSignal.timeout"),
    ('document.querySelector("p")?.replaceChildren()', "Element.replaceChildren"),
    ('document.createElement("dialog").showModal()', "HTMLDialogElement.showModal"),
]
TOO_NEW = {
    path.format(index): sample
    for path, samples in (
        ("dist/{}.css", TOO_NEW_CSS),
        ("dist/{}.js", TOO_NEW_SYNTAX),
        ("src/{}.ts", TOO_NEW_APIS),
    )
    for index, sample in enumerate(samples)
}

CLEAN = {
    "dist/page.css": """
        .a { display: grid; gap: 1em; grid-template-columns: repeat(2, minmax(0, 1fr)) }
        .b .a { gap: clamp(1em, 2vw, 2em); align-items: end }
        .beside-a { gap: 2em; align-content: start }
        .c { -webkit-user-select: none; user-select: none; height: 100vh; height: 100dvh }
        .c:focus-visible { outline: solid rgba(0, 0, 0, .5); text-underline-offset: 2px }
        @media (min-aspect-ratio: 1/1) { .c:not(.d) { transform: translateY(1em) } }
    """,
    "dist/page.js": r"/(?<name>\p{L})\(?<=[(?<!]/u.test([[1]].flat())",
    "src/Page.tsx": '<p class="a beside-a" />',
    "src/page.ts": """
        const own = { at: (index: number) => index, replaceAll: true };
        const structuredClone = () => own.at(0) && own.replaceAll;
        let dialog: HTMLDialogElement | undefined;
        structuredClone();
        crypto.getRandomValues(new Uint8Array(8));
        navigator.vibrate?.(50);
        export {};
    """,
}


def check(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    command = [shutil.which("node"), ROOT / "static/compat/check.mjs", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_each_feature_that_is_too_new_is_named_with_its_file(tmp_path):
    result = check(tmp_path, {name: text for name, (text, _) in TOO_NEW.items()})
    lines = result.stderr.splitlines()
    missed = [
        text
        for name, (text, feature) in TOO_NEW.items()
        if not any(line.startswith(f"{name}:") and feature in line for line in lines)
    ]
    assert missed == [], result.stderr
    assert result.returncode == 1


def test_old_features_fallbacks_exceptions_and_our_own_names_pass(tmp_path):
    result = check(tmp_path, CLEAN)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("missing", ["dist/page.css", "dist/page.js"])
def test_pages_that_were_not_built_do_not_pass(tmp_path, missing):
    result = check(tmp_path, {name: text for name, text in CLEAN.items() if name != missing})
    assert result.returncode == 1
    assert "npm run build" in result.stderr
