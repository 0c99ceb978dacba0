//! The bytes of a pair list and where they came from, so that they can be read in several ways.

use std::{path::Path, sync::Arc};

use super::{Input, ReadError};
use crate::{
    formats::pairs::{self, Choices, Reading},
    language::{Phrase, say},
    modes::PairList,
};

#[derive(Clone, Debug)]
pub(crate) struct ListFile {
    /// `None` for pasted text.
    input: Option<Input>,
    bytes: Arc<[u8]>,
}

impl ListFile {
    pub(crate) fn open(input: &Input) -> Result<Self, ReadError> {
        Ok(Self { bytes: input.bytes(pairs::MAX_BYTES)?.into(), input: Some(input.clone()) })
    }

    pub(crate) fn pasted(text: &str) -> Result<Self, Phrase> {
        if text.len() as u64 > pairs::MAX_BYTES {
            let most = (pairs::MAX_BYTES >> 20) as usize;
            return Err(say!("read-too-large", file = say!("the-pasted-text"), most = most));
        }
        Ok(Self { input: None, bytes: text.as_bytes().into() })
    }

    /// Puts the file's name before a fault or a note.
    pub(crate) fn about(&self, words: Phrase) -> Phrase {
        let file = self.input.as_ref().map_or(say!("the-pasted-text"), Input::name);
        say!("read-faulty", file = file, fault = words)
    }

    /// A list from a file has its pictures beside it, and the file's name if it has no title.
    pub(crate) fn read(&self, choices: &Choices) -> Reading {
        let mut reading = pairs::read(&self.bytes, choices);
        let Some(Input::File(path)) = &self.input else { return reading };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
        let [folder, stem] = [path.parent().map(Path::as_os_str), path.file_stem()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        let sheet = reading.taken.sheet.filter(|_| reading.sheets.len() > 1);
        let name = sheet.map_or(stem.to_string(), |it| format!("{stem} · {}", reading.sheets[it]));
        reading.list = reading.list.map(|list: PairList| {
            let title = list.title().map_or(name, str::to_owned);
            list.titled(Some(&title)).beside(Some(&folder))
        });
        reading
    }
}
