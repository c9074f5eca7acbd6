request_unreachable = The site couldn’t be reached.

## The API’s errors, by their codes. English shows the API’s own message instead.

request_busy = The site is busy just now. Try again in a moment.
request_internal = Something went wrong on our side.
request_store_unavailable = Profiles and classes are out of reach just now.
request_too_slow = The request took too long, so it was dropped.
request_too_many = Too many tries from your network. Wait a minute.
request_too_large = That is more than the site can take at a time.
request_bad_body = The request was cut short, or was too long.
request_cross_site = Only this site’s own pages may change a profile or a class.
# $code is the API’s name for the error, such as bad_json.
request_refused = The site did not accept that ({ $code }).

## Profiles

request_signed_out = You are not signed in.
request_wrong_code =
    No profile has that code. Check each letter and digit, and that none is missing.
request_profile_full = Your profile is full, so it can’t take this best.
request_not_solved = The site could not confirm that this game is a win.

## Classes

request_no_class =
    No class has that code. It may be mistyped, or the class may have been deleted, by its teacher
    or after { $days } days unused.
request_wrong_key = That is not this class’s key. Use the whole of its newest private link.
request_wrong_card = Nobody in this class has that card. Look again, or ask your teacher.
request_not_a_pupil =
    You are not in this class on this device. Your teacher may have given you a new card, or taken
    your nickname off the list.
request_class_closed = This class is closed to new pupils. Ask your teacher to open it.
request_class_full = This class is full. It holds up to { $pupils } pupils.
request_pupil_full = A class keeps up to { $moves } moves of each pupil’s wins.
request_game_too_long = A game in a class has up to { $moves } moves.
request_illegal_move = This game has a move that breaks the rules.
