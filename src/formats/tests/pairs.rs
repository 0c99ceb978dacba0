//! Pair lists as people save and type them.

use std::io::Read;

use super::mangled;
use crate::{
    deal::Seed,
    formats::{
        pairs::{self, Choices, Note, Remedy},
        round_trip::{self, with_entry},
    },
    modes::{PairList, PictureSource},
};

const FIRST_WORDS: &[u8] = include_bytes!("../../../assets/pairs/first-words.csv");
const XLSX: &[u8] = include_bytes!("../../../tests/samples/lists/pets.xlsx");
const XLS: &[u8] = include_bytes!("../../../tests/samples/lists/pets.xls");
const ODS: &[u8] = include_bytes!("../../../tests/samples/lists/pets.ods");

/// Returns the pairs as `left=right`, with a bar between two, and the notes.
fn read_with(bytes: impl AsRef<[u8]>, choices: &Choices) -> (String, Vec<String>) {
    let reading = pairs::read(bytes.as_ref(), choices);
    let list = reading.list.unwrap_or_else(|problem| panic!("{}", problem.words));
    let rows = Vec::from_iter(list.rows().iter().map(|row| row.join("=")));
    (rows.join("|"), reading.notes.iter().map(|note| note.phrase().to_string()).collect())
}

fn read(bytes: impl AsRef<[u8]>) -> (String, Vec<String>) {
    read_with(bytes, &Choices::default())
}

fn refusal(bytes: impl AsRef<[u8]>) -> (String, Option<Remedy>) {
    let problem = pairs::read(bytes.as_ref(), &Choices::default()).list.unwrap_err();
    (problem.words.to_string(), problem.remedy)
}

#[test]
fn a_list_reads_the_same_however_it_was_saved_or_typed() {
    let clean = ("cat=猫|3+4=7".to_owned(), Vec::new());
    for text in [
        "cat,猫\n3+4,7\n",
        "cat\t猫\r\n3+4\t7",
        "\u{feff}cat;猫\r3+4;7\r",
        "cat|猫\n3+4|7\t\n",
        ",cat,,猫\n,3+4,,7",
        "sep=;\ncat;猫\n3+4;7",
        "\n\n cat , 猫 ,,\n,,,\n\"3+4\", \"7\"\n\n",
        "cat，猫\n3+4,\u{3000}7",
        "#separator:Pipe\n#html:true\n#guid column:1\n#tags column:4\nx|cat|猫|pets\ny|3+4|7|",
    ] {
        assert_eq!(read(text), clean, "{text:?}");
    }
    let utf16 = "\u{feff}cat\t猫\r\n3+4\t7\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read(Vec::from_iter(utf16)), clean);
}

#[test]
fn what_looks_like_syntax_stays_in_its_side() {
    for (text, pairs) in [
        ("go\twent, gone\nbe\twas, been", "go=went, gone|be=was, been"),
        ("\"1,5\",3/2\n\"a \"\"b\"\"\nc\",d", "1,5=3/2|a \"b\" c=d"),
        ("\"\tditto\n6\"\tsix inches", "\"=ditto|6\"=six inches"),
        ("\"Hi\" he said,他说\nleave,离开，留下", "\"Hi\" he said=他说|leave=离开，留下"),
        ("hot,\"热;辣\"\nlight,\"光;轻\"", "hot=热;辣|light=光;轻"),
        (
            "3 < 5\ttrue\na<b and c>d\tgive <sth> up & go",
            "3 < 5=true|a<b and c>d=give <sth> up & go",
        ),
        ("\"a\tb\",c\nd,e", "a b=c|d=e"),
        ("\"a\"\t\"b\"", "a=b"),
        ("1,one\n2,two\n3,three", "1=one|2=two|3=three"),
        ("4×4,16\n2×8,16\n#1,first", "4×4=16|2×8=16|#1=first"),
    ] {
        assert_eq!(read(text), (pairs.to_owned(), Vec::new()), "{text:?}");
    }
}

#[test]
fn each_assumption_and_each_row_that_is_left_out_is_named() {
    let long = format!("a,b\nc,{}", "长".repeat(81));
    for (text, pairs, note) in [
        ("Verbs, week 1\ngo\twent", "go=went", "“Verbs, week 1” is taken as the title"),
        ("German word,中文释义\nKuh,牛", "Kuh=牛", "the headings “German word” and “中文释义”"),
        ("Unit 1\nMonday\nfront,back\na,b", "a=b", "“Unit 1” is taken as the title"),
        ("No.,Tier,Laut\n1.,Kuh,muh\n2.,Hund,wau", "Kuh=muh|Hund=wau", "columns 2 and 3"),
        ("fig,无花果,n.\nrun,跑,v.", "fig=无花果|run=跑", "such as “n.” in row 1"),
        ("<i>mer</i>[sound:mer.mp3]\tsea&nbsp;<br>ocean", "mer=sea ocean", "HTML"),
        ("a,b\n\n\"c\nc\",\nd,e", "a=b|d=e", "row 3, “c c”, is left out: column 2 is empty"),
        ("a,b\n\"c\nc\",d\ne", "a=b|c c=d", "row 4, “e”, is left out"),
        ("thé,tea\nthe\u{301},tea", "thé=tea", "row 2 is left out: it repeats row 1"),
        ("a,b\nc,d;e\nf,g;h\ni,j", "a=b|c=d;e|f=g;h|i=j", "the comma is taken as the separator"),
        (&long, "a=b", "column 2 has over 80 characters"),
    ] {
        let (found, notes) = read(text);
        assert!(found == pairs && notes[0].contains(note), "{text:?}: {found} {notes:?}");
    }
}

#[test]
fn an_ambiguous_file_is_refused_until_a_choice_settles_it() {
    let gbk = include_bytes!("../../../tests/samples/lists/pets-gbk.csv");
    let (words, remedy) = refusal(gbk);
    assert!(words.starts_with("line 2, column 5") && remedy == Some(Remedy::Encoding), "{words}");
    let choices = Choices { encoding: Some(encoding_rs::GBK), ..Choices::default() };
    assert_eq!(read_with(gbk, &choices).0, "cat=猫|dog=狗");

    let tied = "1,5;3/2\n0,5;1/2";
    assert_eq!(refusal(tied).1, Some(Remedy::Separator([",", ";"])));
    let parted_by = |it: &str| Choices { separator: Some(it.to_owned()), ..Choices::default() };
    assert_eq!(read_with(tied, &parted_by(";")).0, "1,5=3/2|0,5=1/2");
    assert_eq!(read_with("well-off - rich\na - b", &parted_by(" - ")).0, "well-off=rich|a=b");

    let (words, remedy) = refusal("1,up,\n2,,unten\n3,left,");
    assert!(words.contains("row 1") && remedy == Some(Remedy::Sides), "{words}");
    let choices = Choices { sides: Some([2, 0]), has_headings: Some(false), ..Choices::default() };
    assert_eq!(read_with("word,x,term\na,y,b", &choices), ("term=word|b=a".to_owned(), Vec::new()));
}

#[test]
fn each_kind_of_workbook_is_read_by_its_sheets() {
    for workbook in [XLSX, XLS, ODS] {
        let (pairs, notes) = read(workbook);
        assert_eq!(pairs, "cat=猫|3+4=7|0.1+0.2=0.3");
        assert!(notes[0].contains("“Pets” is taken, one of 2") && notes[1].contains("headings"));
        assert_eq!(
            read_with(workbook, &Choices { sheet: Some(1), ..Choices::default() }).0,
            "red=红|blue=蓝"
        );
        assert!(refusal(&workbook[..workbook.len() / 2]).0.contains("not a readable"));
    }
}

fn xlsx_of(rows: &str) -> Vec<u8> {
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    with_entry(XLSX, "xl/worksheets/sheet1.xml", sheet.as_bytes())
}

fn ods_of(rows: &str) -> Vec<u8> {
    let table = format!(
        r#"<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>"#
    );
    with_entry(ODS, "content.xml", table.as_bytes())
}

#[test]
fn a_small_workbook_cannot_ask_for_much_memory() {
    let far_apart = r#"<row r="1"><c r="A1"><v>1</v></c><c r="B1"><v>2</v></c></row>
        <row r="1048576"><c r="XFD1048576"><v>3</v></c></row>"#;
    assert_eq!(read(xlsx_of(far_apart)).0, "1=2");
    assert_eq!(read(xlsx_of("<row><c><v>1</v></c></row>")).0, "red=红|blue=蓝");
    let repeated = r#"<table:table-row table:number-rows-repeated="9000"><table:table-cell
        table:number-columns-repeated="9000" office:value-type="float" office:value="1"/></table:table-row>"#;
    let after_a_gap = r#"<table:table-row table:number-rows-repeated="999999"/><table:table-row><table:table-cell
        table:number-columns-repeated="99"/><table:table-cell office:value="1"/></table:table-row>"#;
    for workbook in [xlsx_of(&" ".repeat(16 << 20)), ods_of(repeated), ods_of(after_a_gap)] {
        assert!(workbook.len() < 1 << 20 && refusal(workbook).0.contains("limit of 16 MiB"));
    }
}

fn numbered(rows: usize) -> String {
    (0..rows).map(|row| format!("word {row},词{row}\n")).collect()
}

#[test]
fn a_list_has_twenty_thousand_rows_at_most_under_its_title_and_headings() {
    let with_rows = |count| format!("Title\nfront,back\n{}", numbered(count));
    assert_eq!(read(with_rows(20_000)).0.matches('=').count(), 20_000);
    assert_eq!(refusal(with_rows(20_001)).0, "line 20003, column 1: a list has at most 20000 rows");
}

#[test]
fn an_export_holds_only_text_and_reads_back_the_same() {
    let rows =
        [["=1+1", "@SUM(A1)"], ["3-4", "007"], ["-e", "+49"]].map(|it| it.map(str::to_owned));
    let list = PairList::new(Some("=cmd"), rows.into()).unwrap();
    let workbook = pairs::workbook_of(&list).unwrap();
    let reading = pairs::read(&workbook, &Choices::default());
    assert_eq!((reading.list, reading.notes), (Ok(list), vec![Note::Title("=cmd".to_owned())]));
    let (mut archive, mut sheet) =
        (zip::ZipArchive::new(std::io::Cursor::new(workbook)).unwrap(), String::new());
    archive.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut sheet).unwrap();
    assert!(sheet.matches(r#"t="s""#).count() == 7 && !sheet.contains("<f>"));
}

#[test]
fn an_empty_separator_is_no_choice() {
    let choices = Choices { separator: Some(String::new()), ..Choices::default() };
    assert_eq!(read_with("cat,猫\ndog,狗", &choices), read("cat,猫\ndog,狗"));
}

#[test]
fn a_mangled_list_is_read_or_refused() {
    let mut rng = Seed(0).rng();
    for sample in [FIRST_WORDS, XLS] {
        let read = (0..200).filter(|_| round_trip::pairs(&mangled(sample, &mut rng))).count();
        assert!((1..200).contains(&read));
    }
}

#[test]
fn only_a_bare_file_name_is_a_picture() {
    let list = pairs::read(b"cat.PNG,cat\n../dog.png,dog\nc:fox.png,fox", &Choices::default()).list;
    let words = list.unwrap().beside(Some("folder")).part(0);
    let pictures = words.rows().as_flattened().iter().filter_map(|side| words.picture_of(side));
    let [PictureSource::File(file)] = &Vec::from_iter(pictures)[..] else { panic!("not one file") };
    assert_eq!(*file, std::path::Path::new("folder").join("cat.PNG"));
}
