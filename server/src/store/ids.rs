//! What the tables know a class and a pupil by.

pub type ClassId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PupilId {
    pub class: ClassId,
    pub number: u32,
}
