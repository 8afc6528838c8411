//! The level or the plan itself, which can be read back.

use crate::{
    error::Error,
    job::{ExportJob, Rendered},
    subject::Subject,
};

pub(crate) fn write<'a>(
    ExportJob { subject, .. }: ExportJob<'a, '_>,
) -> Result<Rendered<'a>, Error> {
    Ok(Rendered::new(move |out| match subject {
        Subject::Dungeon(dungeon) => dungeon.write_json(out),
        Subject::Plan(plan) => plan.write_json(out),
    }))
}
