//! Playing moves at a steady rate, however unevenly the browser runs its timers.

const MOVES_A_SECOND: [u32; 7] = [1, 2, 4, 10, 30, 150, 1000];

/// A longer gap means that the tab was suspended, and the moves that it missed are not made up.
const MAX_GAP_MILLIS: u64 = 1000;

/// A notch on the speed control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(1)
    }
}

impl Speed {
    pub const SLOWEST: Self = Self(0);
    pub const FASTEST: Self = Self(MOVES_A_SECOND.len() - 1);

    pub fn at(notch: usize) -> Self {
        Self(notch.min(Self::FASTEST.0))
    }

    pub fn notch(self) -> usize {
        self.0
    }

    pub fn moves_a_second(self) -> u32 {
        MOVES_A_SECOND[self.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    last: u64,
    owed_thousandths: u64,
}

impl Pace {
    /// The first move is due at once.
    pub fn start(now: u64) -> Self {
        Self {
            last: now,
            owed_thousandths: 1000,
        }
    }

    /// How many moves have come due since the last call.
    pub fn due(&mut self, speed: Speed, now: u64) -> u64 {
        let gap = now.saturating_sub(self.last).min(MAX_GAP_MILLIS);
        let owed = self.owed_thousandths + gap * u64::from(speed.moves_a_second());
        (self.last, self.owed_thousandths) = (now, owed % 1000);
        owed / 1000
    }
}
