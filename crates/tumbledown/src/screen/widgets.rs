//! The parts that several screens share.

mod dialog;
mod dice;
mod fields;
mod form;
mod log;
mod picker;

pub(super) use dialog::{Dialog, draw_progress};
pub(super) use dice::{DiceFaces, draw_puck};
pub(super) use fields::{name_field, save_choice, save_field, shorten_in, shortened, typed_path};
pub(super) use form::{Answer, Field, Form};
pub(super) use log::Scrollback;
pub(super) use picker::{Picker, files_in};
