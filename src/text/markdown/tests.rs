use proptest::prelude::*;

use super::{Oddity, manuscript, text_block};
use crate::text::prose::{Block, Cell, Kind, Prose, Span};

fn spans(all: &[Span]) -> String {
    let one = |span: &Span| match span {
        Span::Words(words) => words.clone(),
        Span::Code(code) => format!("code({code})"),
        Span::Icon(name) => format!("icon({name})"),
        Span::Break => "¶".into(),
        Span::Styled(style, inner) => format!("{style:?}({})", spans(inner)),
        Span::Link { target, label, .. } => format!("link({}, {target})", spans(label)),
        Span::Note(number) => format!("note({number})"),
        Span::Image(image) => format!("image({})", image.path),
    };
    all.iter().map(one).collect()
}

fn blocks(all: &[Block]) -> String {
    let joined = |parts: Vec<String>| parts.join("; ");
    let one = |block: &Block| {
        let shown = match &block.kind {
            Kind::Heading { level, words } => format!("h{level} {}", spans(words)),
            Kind::Paragraph(words) => spans(words),
            Kind::List(items) => {
                let mark = |number: Option<usize>, ticked: Option<bool>| {
                    number.map(|n| n.to_string()).or(ticked.map(|ticked| ticked.to_string())).unwrap_or("-".into())
                };
                let items =
                    items.iter().map(|item| format!("{} {}", mark(item.number, item.ticked), blocks(&item.blocks)));
                format!("list[{}]", joined(items.collect()))
            }
            Kind::Definitions(items) => {
                joined(items.iter().map(|item| format!("{} = {}", spans(&item.term), blocks(&item.blocks))).collect())
            }
            Kind::Quote(inner) => format!("quote[{}]", blocks(inner)),
            Kind::Sidebar(side) => format!("{:?}<{}>[{}]", side.look, spans(&side.title), blocks(&side.blocks)),
            Kind::Table(table) => {
                let cell = |cell: &Cell| if let Cell::Words(words) = cell { spans(words) } else { format!("{cell:?}") };
                let rows = table.rows.iter().map(|row| row.cells.iter().map(cell).collect::<Vec<_>>().join("|"));
                format!("table{}[{}]", table.head, joined(rows.collect()))
            }
            Kind::Figure(figure) => {
                let images = figure.images.iter().map(|image| format!("{} {:?}", image.path, image.reach));
                format!("figure<{}>[{}]", spans(&figure.caption), joined(images.collect()))
            }
            other => format!("{other:?}"),
        };
        block.ids.iter().fold(shown, |shown, id| format!("{shown} #{id}"))
    };
    all.iter().map(one).collect::<Vec<_>>().join(" / ")
}

#[track_caller]
fn check(read: impl Fn(&str) -> Prose, cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(typed, right)| (typed, right, blocks(&read(typed).blocks)))
        .filter(|(_, right, got)| *right != got)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn book(text: &str) -> Prose {
    manuscript(text).0
}

#[test]
fn commonmark_and_its_usual_extensions_are_read() {
    check(
        book,
        &[
            ("# A #\n\nB\n---\n1. a\n1. b\n\n+ c", "h1 A / h2 B / list[1 a; 2 b] / list[- c]"),
            ("_a_ ~~b~~ `c` un**d**er  \ne<:d6>", "Italic(a) Struck(b) code(c) unBold(d)er¶eicon(d6)"),
            ("- [x] a\n- [ ] b", "list[true a; false b]"),
            ("Term\n: Meaning", "Term = Meaning"),
            (
                "## Arms {#weapons}\n\nSee[^n] <https://a.org>.\n\n[^n]: It.",
                "h2 Arms #weapons / Seenote(0) link(https://a.org, https://a.org).",
            ),
            ("これは**「重要」**です", "これはBold(「重要」)です"),
            ("2*3*4, 3d6*10 or 2d6*5; Name:____, Age:____", "2*3*4, 3d6*10 or 2d6*5; Name:____, Age:____"),
            (
                "```\n<!-- a -->\n::: b\n{: .c}\n```\n`{#d} <!-- e -->`",
                "Code(\"<!-- a -->\\n::: b\\n{: .c}\") / code({#d} <!-- e -->)",
            ),
        ],
    );
}

#[test]
fn every_way_to_write_a_box_gives_one() {
    check(
        book,
        &[
            ("> [!NOTE]\n> a", "Note<>[a]"),
            ("> [!example] Ada's *turn*\n> a", "Example<Ada’s Italic(turn)>[a]"),
            ("::: read-aloud\na\n::: odd Title\nb\n:::\n:::\nc", "ReadAloud<>[a / Plain<Title>[b]] / c"),
            ("::: {.stat #wolf}\n## Wolf\na\n:::", "Stats<Wolf>[a] #wolf"),
            ("{{note\n##### T\n- a\n}}\nb", "Note<T>[list[- a]] / b"),
            ("!!! warning \"T\"\n    a\n\n    b\nc", "Warning<T>[a / b] / c"),
            ("<aside>\n    *a*\n</aside>\nb", "Note<>[Italic(a)] / b"),
            ("<details>\n  <summary>\nT\n </summary>\n _a_\n</details>", "Plain<T>[Italic(a)]"),
            ("a\n{: .warning }", "Warning<>[a]"),
        ],
    );
}

#[test]
fn what_other_tools_leave_behind_does_not_print() {
    check(
        book,
        &[
            ("a <!-- b\n\nc --> d\n\n<!-- e --> f\n%% g %%", "a d / f"),
            ("# A\n{: .no_toc }\n\n<p></p>\n<x></x>\n\n{% include b.html %}\nc", "h1 A / c"),
            ("<details>\n<summary id=i>T</summary>\n- TOC\n{:toc}\n</details>", "Contents #i"),
            ("<style>\np { a: b }\n</style>\n[a]({{ site.baseurl }}/b)", "link(a, /b)"),
            ("<name> takes <b>a<br>b</b> x<sup>2</sup>\n*c*", "<name> takes Bold(a¶b) xRaised(2) Italic(c)"),
            ("- <name>\n- on the <table>", "list[- <name>; - on the <table>]"),
            ("{{ x }} {{y}} {beast} {2d6} {a|b}", "{{ x }} {{y}} {beast} {2d6} {a|b}"),
        ],
    );
}

#[test]
fn the_homebrewery_s_marks_have_their_meaning() {
    let brew = "```css\n.a {}\n```\n**A** :: b\n::\n{{pen,color:red c}} {{fa,fa-x}} *d* {color:red}\n\\column\n{{pageNumber 1}}\n\\page";
    check(
        book,
        &[
            (brew, "Bold(A) = b / Space(2) / c Italic(d) / ColumnBreak / PageBreak"),
            (
                "| A | B ||\n| C | D | E |\n|-|-|-|\n| f | g | h |\n| i ^| j ||\n\\page",
                "table2[A|B|JoinsLeft; C|D|E; f¶i|g|h; JoinsAbove|j|JoinsLeft] / PageBreak",
            ),
        ],
    );
    let remarks: Vec<_> = manuscript(brew).1.into_iter().map(|remark| (remark.line, remark.oddity)).collect();
    let expected = [
        (1, Oddity::Styles),
        (6, Oddity::Styles),
        (6, Oddity::WebIcons),
        (6, Oddity::Styles),
        (8, Oddity::PageFurniture),
    ];
    assert_eq!(remarks, expected);
}

#[test]
fn a_mark_of_emphasis_without_a_partner_is_left_out_unless_it_may_be_meant() {
    check(
        book,
        &[
            ("**Boat****: you", "Bold(Boat): you"),
            ("lose** rep** now", "lose rep now"),
            ("*a* that *do *happen (b_)", "Italic(a) that do happen (b)"),
            ("Sword* and **axe**, 2 * 3, f**k", "Sword* and Bold(axe), 2 * 3, f**k"),
            ("*a* b\\* snake_case", "Italic(a) b* snake_case"),
        ],
    );
    assert_eq!(manuscript("a\n\n*b* c*").1[0], super::Remark { line: 3, oddity: Oddity::StrayEmphasis });
}

#[test]
fn no_cell_of_a_table_is_lost() {
    check(
        book,
        &[
            ("| a |\n|-|\n| b | c |\nd", "table1[a|; b|c] / d"),
            ("Text\n| | |\n|--|--|--|\n| a \\| b | c |", "Text / table0[a | b|c|]"),
            ("| a | b |\n| c | d |", "table0[a|b; c|d]"),
            (
                "<table><tr><th colspan=2>A<tr><td rowspan=2>*b*<td>c<tr><td>d</table>",
                "table1[A|JoinsLeft; Italic(b)|c; JoinsAbove|d]",
            ),
        ],
    );
}

#[test]
fn a_picture_on_a_line_of_its_own_is_a_figure() {
    check(
        book,
        &[
            ("![a](b.png \"C\"){.wide}\nd ![e](f.png) g", "figure<C>[b.png Wide] / d image(f.png) g"),
            ("![a](b.png)\n*C*\n\n<img\n  src=\"d.png\" class=page>", "figure<C>[b.png Column] / figure<>[d.png Page]"),
            ("# ![a](b.png)\n![[ferry/omens]]", "figure<>[b.png Column] / Placed(\"ferry/omens\")"),
        ],
    );
}

#[test]
fn blocks_keep_their_lines_through_every_rewriting() {
    let prose = book("<!--\n-->\n<div><p>a</p></div>\n\n::: note T\nb\n:::\n| c |\n| d |\n\n# e");
    assert_eq!(prose.blocks.iter().map(|block| block.line).collect::<Vec<_>>(), [3, 5, 8, 11]);
}

#[test]
fn a_text_block_has_the_structure_and_prints_the_rest_as_typed() {
    let typed = [
        "2*3*4 <b>a</b> _c_ `d` &amp; \\ ~~e~~ -- ![f](g.png)",
        "____",
        "> 6 wins",
        "+ 1 armor",
        "1984. A year",
        "[a]: b",
        "<div>",
    ];
    check(text_block, &typed.map(|typed| (typed, typed)));
    check(
        text_block,
        &[
            ("## A\n#1 at\n6. Then\n3. c", "h2 A / #1 at 6. Then 3. c"),
            ("3. c\n   d\n - e\n7. f\n\n    g", "list[3 c d / list[- e]; 7 f / g]"),
            ("    a **b [c](https://d.org/(e))**<!-- f -->", "a Bold(b )Bold(link(c, https://d.org/(e)))"),
            (
                "> *a*\n\n| b | c |\n|-|-|\n| <d> | 2*3 |\n\n::: tip\ne[^1]\n:::\n[^1]: f",
                "quote[Italic(a)] / table1[b|c; <d>|2*3] / Note<>[enote(0)]",
            ),
        ],
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_mix_of_marks_panics_or_prints_one_of_our_own(parts in prop::collection::vec(prop::sample::select(&[
        "\n", "\n", "\n\n", " ", "    ", "é", "a", "1. ", "- ", "> ", "# ", "|", "|-|", "^", ":", ":::", "{", "}", "{{", "}}",
        "{:", "{.a}", "[", "]", "](", ")", "![", "[^1]", "*", "_", "`", "```", "\\", "\\page", "<", ">", "<div>", "</div>",
        "<table>", "<tr>", "<td>", "<b>", "<!--", "-->", "\"", "%",
    ][..]), 0..40)) {
        let text = parts.concat();
        for prose in [book(&text), text_block(&text)] {
            prop_assert!(!format!("{prose:?}").contains("fdd1"), "{text:?}: {prose:?}");
        }
    }
}
