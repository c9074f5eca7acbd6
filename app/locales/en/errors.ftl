## Ways out of a page that did not work

lost_play = Play the puzzle
lost_learn = Learn how it works
lost_solver = Get unstuck

## No such page

not_found_title = Page not found · { -site }
not_found_description = There is no page at this address.
not_found_heading = Page not found
not_found_advice = This address is as empty as tower B. Check the spelling, or try one of these.

## No connection

offline_title = No connection · { -site }
offline_heading = No connection
offline_advice = This page needs one. These don’t:

## In another site’s frame

framed_advice = This page needs a tab of its own.
framed_open = Open it in a new tab

## The server could not answer

error_title = That didn’t work · { -site }
error_description = The site could not show this page just now.
error_heading = That didn’t work
error_reload = Reload this page to have another go.
# The API gives the English form of the rest, too.
error_busy = The site is busy just now. Try again in a moment.
error_internal = Something went wrong on our side.
error_too_slow = The request took more than { $seconds } s, so it was dropped.
error_cut_short = The request was cut short.
error_too_large = The site takes up to { $mebibytes } MiB at a time. For more, run “hanoi check” in a terminal.
error_form_too_large = The body was cut short, or is over { $kibibytes } KiB.
error_parameter_too_long = { $name }: That is too long. This part of a puzzle can be up to { $kibibytes } KiB.
error_too_many_classes =
    { $seconds ->
        [one] Too many new classes from your network. Wait { $seconds } second.
       *[other] Too many new classes from your network. Wait { $seconds } seconds.
    }
# $cause is in English, for whoever runs the server. Leave it out.
error_store_unavailable = Profiles and classes are out of reach just now: { $cause }.
error_cross_site = Only this site’s own page may start a class.
