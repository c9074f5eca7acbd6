## Lengths of time. Each stands in a table, or in a sentence after words like “that takes”.

duration_none = no time at all

# $amount may have a fraction, or be a power of ten such as 1.5 × 10⁷⁰.
duration_amount =
    { $unit ->
        [nanosecond]
            { $amount ->
                [one] { $amount } nanosecond
               *[other] { $amount } nanoseconds
            }
        [microsecond]
            { $amount ->
                [one] { $amount } microsecond
               *[other] { $amount } microseconds
            }
        [millisecond]
            { $amount ->
                [one] { $amount } millisecond
               *[other] { $amount } milliseconds
            }
        [second]
            { $amount ->
                [one] { $amount } second
               *[other] { $amount } seconds
            }
        [minute]
            { $amount ->
                [one] { $amount } minute
               *[other] { $amount } minutes
            }
        [hour]
            { $amount ->
                [one] { $amount } hour
               *[other] { $amount } hours
            }
        [day]
            { $amount ->
                [one] { $amount } day
               *[other] { $amount } days
            }
       *[year]
            { $amount ->
                [one] { $amount } year
               *[other] { $amount } years
            }
    }

# $amount ends in the name of a size: 585 billion.
duration_named_years = { $amount } years

# 17 minutes and 3 seconds
duration_two_units = { $larger } and { $smaller }

# $time is any of the above, so this must suit every gender and number.
duration_about = about { $time }

## A time beside something familiar. Each follows words like “That is”.

duration_yardstick =
    { $yardstick ->
        [life] a life of { $years } years
        [pyramid] the age of the Great Pyramid
        [dinosaurs] the time since the dinosaurs died out
       *[universe] the age of the universe
    }

duration_as_long_as = about as long as { duration_yardstick }

# $amount is more than 1. It may have a fraction, or be a power of ten.
duration_times =
    { $yardstick ->
        [life] about { $amount } times as long as { duration_yardstick }
       *[other] about { $amount } times { duration_yardstick }
    }

# The same, when $amount ends in the name of a size: 42 million.
duration_named_times = { duration_times }
