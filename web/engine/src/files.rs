//! Files on their way in and out.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use tumbledown_craps_app::charts::{Chart, ChartFormat};
use tumbledown_pictures::Picture;
use tumbledown_request::{Failure, Result, Wanted};

use crate::calls::{Calls, HAS_PRESS};

/// Bytes, which cross as one array.
#[derive(Deserialize, Serialize, TS)]
#[serde(transparent)]
#[ts(type = "Uint8Array")]
pub(crate) struct Bytes(#[serde(with = "serde_bytes")] pub(crate) Vec<u8>);

/// A file that the user opened, or is to download.
#[derive(Deserialize, Serialize, TS)]
#[ts(rename = "NamedBytes")]
pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("files.decode", decode);
    calls.add("files.chart", |chart: Chart| Ok(chart.draw().into_svg()));
    if HAS_PRESS {
        calls.add("press.chart", png);
    }
}

fn decode(file: File) -> Result<String> {
    let wanted = Wanted {
        name: file.name.as_ref(),
        what: "file",
        most_bytes: u64::MAX,
    };
    wanted.text(file.bytes.0)
}

/// Turns a chart into pixels.
fn png(svg: String) -> Result<Bytes> {
    let picture = Picture::from_svg(svg).map_err(Failure::unmet)?;
    ChartFormat::Png.encode(picture, &|_| None).map(Bytes)
}
