//! The chart and the sheet that a command can write beside its report.

use std::{ffi::OsString, io::Write};

use tumbledown_request::{Flag, Host, Lines, Outputs, Report, Result};

use crate::charts::{ChartFormat, Picture};

/// The files that `--chart` and `--csv` name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attachments {
    chart: Option<OsString>,
    csv: Option<OsString>,
}

impl Attachments {
    pub(crate) fn chart_flag(help: &'static str) -> Flag<Self> {
        Flag::output("chart", help, |files, name| files.chart = Some(name))
    }

    pub(crate) fn csv_flag(help: &'static str) -> Flag<Self> {
        Flag::output("csv", help, |files, name| files.csv = Some(name))
    }

    pub(crate) fn has_chart(&self) -> bool {
        self.chart.is_some()
    }

    /// Checks the names, has `work` make the report, and writes the files that were asked for.
    pub(crate) fn around<R: Report>(
        &self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        work: impl FnOnce() -> Result<R>,
        draw: impl Fn(&R) -> Picture,
    ) -> Result<WithFiles<R>> {
        let format = self.chart.as_deref().map(ChartFormat::of).transpose()?;
        (self.chart.iter().chain(&self.csv)).try_for_each(|name| outputs.reserve(name))?;
        let mut answer = WithFiles::new(work()?);
        if let Some((name, format)) = self.chart.clone().zip(format) {
            answer.attach(name, outputs, |report, out| {
                let bytes = format.encode(draw(report), &|lacking| host.font_with(lacking))?;
                Ok(out.write_all(&bytes)?)
            })?;
        }
        if let Some(name) = self.csv.clone() {
            answer.attach(name, outputs, R::write_csv)?;
        }
        Ok(answer)
    }
}

/// A report that ends by naming the files which were made of it.
#[derive(Debug)]
pub(crate) struct WithFiles<R> {
    report: R,
    names: Vec<OsString>,
}

impl<R> WithFiles<R> {
    pub(crate) fn new(report: R) -> Self {
        let names = Vec::new();
        Self { report, names }
    }

    /// Has `write` make the file called `name` from the report.
    pub(crate) fn attach(
        &mut self,
        name: OsString,
        outputs: &mut dyn Outputs,
        write: impl Fn(&R, &mut dyn Write) -> Result,
    ) -> Result {
        outputs.write(&name, &|out| write(&self.report, out))?;
        self.names.push(name);
        Ok(())
    }
}

impl<R: Report> Report for WithFiles<R> {
    fn json(&self, out: &mut dyn Write) -> Result {
        self.report.json(out)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        self.report.tell(out)?;
        (self.names.iter()).try_for_each(|name| out.say(format!("Wrote {}", name.display())))
    }

    fn write_csv(&self, out: &mut dyn Write) -> Result {
        self.report.write_csv(out)
    }
}
