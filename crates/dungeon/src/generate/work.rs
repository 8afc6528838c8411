#[derive(Clone, Copy)]
pub(super) struct Work;
