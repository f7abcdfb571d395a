use std::fmt;
use std::ops::Range;

golpe_text::coded! {
    /// Why a ball, or the way it was written, is impossible.
    pub enum Fault {
        TooManyPins { pins: u8, standing: u8 } = "too_many_pins":
            "{pins} pins cannot fall with only {standing} standing",
        GameOver = "ball_after_game": "the game is over before this ball",
        SpareOnFirstBall = "spare_on_first_ball":
            "a spare needs a ball before it; ten pins on a fresh rack are X",
        StrikeOnSecondBall = "strike_on_second_ball":
            "a second ball cannot be a strike; write / for a spare",
        SplitOnSecondBall = "split_on_second_ball": "only a ball at a fresh rack can leave a split",
        ImpossibleSplit = "impossible_split": "a split follows a ball of 1 to 8 pins",
        UnknownMark { text: String } = "unknown_mark":
            "`{text}` is not a ball; write X, /, 0 to 9, -, G or F",
        NotOneBall { text: String } = "not_one_ball":
            "`{text}` is not one ball, but the rest of the line is a list of balls",
        FrameTooShort = "frame_too_short": "this frame lacks its second ball; write - for a miss",
        FrameTooLong { text: String } = "frame_too_long": "`{text}` holds more than one frame",
        HyphenBetweenBalls { text: String } = "hyphen_between_balls":
            "`{text}` reads as three balls, because - is a miss; leave it out",
        AmbiguousTen = "ambiguous_ten": "10 among frames could be a strike or a 1 and a miss; write X or 1-",
        EmptyCell = "empty_cell": "a ball is missing from this empty cell; write - for a miss",
        SpreadsheetDate { text: String } = "spreadsheet_date":
            "`{text}` is a date, which a spreadsheet made of a frame; format the cells as text and type it again",
        NotRolled = "not_rolled": "that ball has not been rolled",
        LeaveOnSecondBall = "leave_on_second_ball": "only a ball at a fresh rack records its leave",
        BrokenJson = "broken_json": "this starts like JSON but is not a well-formed list",
    }
}

/// A [`Fault`], and where in the text it lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NotationError {
    pub(crate) fault: Fault,
    pub(crate) span: Range<usize>,
    pub(crate) frame: usize,
}

impl NotationError {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The number of the frame at fault, from 1 to 10.
    pub fn frame(&self) -> usize {
        self.frame
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {}: {}", self.frame, self.fault)
    }
}

impl std::error::Error for NotationError {}
