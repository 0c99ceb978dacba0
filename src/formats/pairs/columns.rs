//! Which columns of a table are the sides, and whether its first row names them.

use super::{Choices, Line, Note, Reading};

const COLUMN_NAMES: &str = "answer answers back character characters definition definitions example \
    expression front hanzi kana kanji meaning meanings phrase pinyin problem prompt question \
    questions reading result romaji sentence source target term terms translation translations \
    vocab vocabulary word words \
    单词 单字 词 词语 词汇 词条 词组 短语 生词 汉字 假名 拼音 音标 读音 释义 词义 意思 含义 解释 \
    定义 术语 翻译 译文 原文 例句 正面 背面 反面 问题 题目 算式 答案 结果 單詞 單字 詞語 釋義 翻譯 解釋";
const LANGUAGES: &str = "arabic cantonese chinese czech danish dutch english finnish french german \
    greek hebrew hindi hungarian indonesian italian japanese korean latin mandarin norwegian \
    persian polish portuguese romanian russian spanish swedish thai turkish ukrainian vietnamese \
    en de es fr ja zh eng ger deu spa fre \
    deutsch englisch español inglés français francais anglais allemand italiano \
    中文 汉语 英文 英语 日文 日语 韩文 韩语 法语 德语 俄语 泰语 西班牙语 意大利语 英語 日本語";

/// Returns the columns of the two sides, and whether the first line holds headings.
pub(super) fn choose(
    lines: &[Line],
    reserved: &[usize],
    choices: &Choices,
    reading: &mut Reading,
) -> ([usize; 2], bool) {
    let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
    let first_text = |column| lines.iter().map(|it| it.cell(column)).find(|it| !it.is_empty());
    reading.columns = (0..width).map(|it| first_text(it).unwrap_or_default().into()).collect();

    // The first line may hold headings, even over a column that is empty.
    let body = lines.get(1..).filter(|body| !body.is_empty()).unwrap_or(lines);
    let filled = |column| body.iter().filter(|line| !line.cell(column).is_empty()).count();
    let mut used =
        Vec::from_iter((0..width).filter(|it| !reserved.contains(it) && filled(*it) > 0));
    let numbering = used.first().copied().filter(|&first| used.len() > 2 && counts_up(body, first));
    used.retain(|&column| Some(column) != numbering);
    // A column that is nearly empty is a side only if there is no better one.
    used.sort_by_key(|&column| 4 * filled(column) < body.len());
    let assumed = match used[..] {
        [first, second, ..] => [first.min(second), first.max(second)],
        [only] => [only, only + 1],
        [] => [0, 1],
    };
    let sides = choices.sides.unwrap_or(assumed);

    if choices.sides.is_none() {
        let others = (0..width).filter(|it| !sides.contains(it) && !reserved.contains(it));
        let mut cells = lines.iter().flat_map(|line| others.clone().map(move |it| (line, it)));
        let left_out = cells.find(|&(line, column)| !line.cell(column).is_empty());
        reading.notes.extend(left_out.map(|(line, column)| Note::Columns {
            sides,
            row: line.number,
            found: line.cell(column).to_owned(),
        }));
    }
    let has_headings = choices.has_headings.unwrap_or_else(|| match lines {
        [first, _, ..] => {
            let are_names = |sides: [usize; 2]| sides.iter().all(|&it| is_a_name(first.cell(it)));
            let names_the_numbers = |column| first.cell(column).contains(char::is_alphabetic);
            are_names(sides) || are_names(assumed) || numbering.is_some_and(names_the_numbers)
        }
        _ => false,
    });
    (reading.taken.sides, reading.taken.has_headings) = (Some(sides), Some(has_headings));
    (sides, has_headings)
}

/// Whether the column numbers the rows or their lessons. Some rows may have been deleted.
fn counts_up(lines: &[Line], column: usize) -> bool {
    let number = |line: &Line| line.cell(column).trim_end_matches(['.', ')', '、']).parse().ok();
    let numbered = lines.iter().filter(|line| line.texts().count() > 1);
    let numbered = numbered.filter(|line| !line.cell(column).is_empty());
    let Some(numbers) = numbered.map(number).collect::<Option<Vec<u32>>>() else { return false };
    let steps = numbers.array_windows().filter(|[a, b]| matches!(b.checked_sub(*a), Some(0 | 1)));
    4 * steps.count() >= 3 * numbers.len().saturating_sub(1)
}

/// Accepts `Term`, `English word`, `中文释义` and `Meaning (1)`.
fn is_a_name(cell: &str) -> bool {
    let is_known =
        |word: &str| COLUMN_NAMES.split(' ').chain(LANGUAGES.split(' ')).any(|it| it == word);
    let is_a_compound = |word: &str| {
        let mut languages = LANGUAGES.split(' ').filter(|language| !language.is_ascii());
        languages.any(|language| word.strip_prefix(language).is_some_and(is_known))
    };
    let cell = cell.to_lowercase();
    let mut words =
        cell.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| is_known(word) || is_a_compound(word))
}
