### Reading and writing packs, tables and stat blocks.
### Words in `code` are typed just so in a file, and stay in English.

## The list of problems

pack-refused = **{ $file }** cannot be used. { $count ->
        [one] It has this problem:
       *[other] It has these problems:
    }
pack-stats-refused = Those stats cannot be used:
pack-in-line = Line { $number }: { $problem }
pack-in-row = Row { $number }: { $problem }
pack-in-field = **{ $field }**: { $problem }
pack-did-you-mean = { $problem } Did you mean “{ $nearest }”?
pack-more-problems = { $count ->
        [one] There is one more problem.
       *[other] There are { $count } more problems.
    }
pack-countless-problems = There are at least { $count } more problems.

## Files

pack-too-large = The file is larger than { $most } MB. Split it into several packs.
pack-too-many-entries = The file has more than { $most } entries. Split it into several packs.
pack-too-deep = This is nested more than { $most } levels deep, which no pack needs.
pack-empty-file = The file is empty.
pack-workbook-too-large = The workbook unpacks to more than { $most } MB. Copy the creatures into a new one, or save their sheet as CSV.
pack-workbook-damaged = This workbook or archive is damaged or cut short. Save it again as .xlsx or CSV.
pack-is-old-workbook = This is an old Office file (.xls, .doc), or one with a password. Save the table as .xlsx or CSV, without a password.
pack-is-other-workbook = This is a file of LibreOffice or Numbers, or a binary workbook. Save the table as .xlsx or CSV.
pack-is-archive = This is an archive. Unpack it, and use the pack or table that is in it.
pack-is-picture = This is a picture, not a text file. Use the table itself, saved as .xlsx or CSV.
pack-is-document = This is a document (PDF, Word or RTF). Copy its table into a spreadsheet, or save its pack as plain text.
pack-is-web-page = This is a web page or XML. Download the file itself rather than its page, or copy the table into a spreadsheet.
pack-is-database = This is a database. Use a pack in YAML or JSON, or a table of creatures.
pack-is-record = This is the record of a fight, which `khumaar verify` reads. A pack comes from `/pack export`.
pack-not-text = There is a control code here, which plain text does not have. Save the pack as YAML or JSON, or the table as CSV, in UTF-8.
pack-not-utf8 = A letter here is not in UTF-8. Save the file as UTF-8 (in a spreadsheet, as “CSV UTF-8” or .xlsx). Where it shows a �, type the letter again.

## YAML and JSON

pack-json-syntax = JSON does not allow “{ $found }” here. Look just before it for a missing comma, bracket or double quote.
pack-json-cut-short = The file ends before all its brackets are closed.
pack-yaml-syntax = This is not valid YAML. Look here and just above for a missing colon, comma, bracket or quote, or a line out of step with its neighbours. Text that starts with a sign needs quotes.
pack-yaml-indent = YAML cannot tell what this belongs to. Line up the fields of an entry, close every bracket, put a space after each colon, and put quotes around text that has a colon in it.
pack-yaml-tab = YAML is indented with spaces. Replace the tabs.
pack-yaml-several = A file holds one pack, but `---` starts another here.
pack-yaml-tag = YAML takes “{ $found }” for a tag, and packs have none. Put quotes around text that starts with an exclamation mark.
pack-yaml-comment = YAML takes the `#` after “{ $found }” for the start of a comment. Put quotes around a name that has one, or a space after the `#` of a comment.
pack-note-comment = In line { $line }, “{ $found }” was taken as a comment. If it belongs to the text, put quotes around the whole text.
pack-note-comment-in-list = In the list that starts in line { $line }, “{ $found }” was taken as a comment. If it is an item, put quotes around it.
pack-yaml-lost-row = “{ $found }” looks like a row of the map that YAML would take for a comment, or join to the one above. Give each row a line of its own, with a dash before it and quotes around it.
pack-yaml-unknown-alias = No anchor above is called “{ $found }”. Put quotes around text that starts with an asterisk.
pack-yaml-blown-up = With its aliases written out, the file would be too large.
pack-yaml-too-dense = The file has too many values to be read as YAML. Split it into several packs, or save it as JSON.

## The top of a pack

pack-no-name = The pack needs a name. In a file, write it as in `pack: my-monsters`.
pack-not-a-pack = { $looks } A pack starts with `pack:` and its name and `rules:` and its game, followed by lists such as `creatures:`.
pack-document-is-list = This is a bare list.
pack-document-is-table = This looks like a table, which needs a file name that ends in .csv.
pack-document-is-text = This looks like plain text.
pack-no-rules = The pack needs `rules:` and its game, which is { $games }.
pack-unknown-rules = There are no rules called “{ $found }”. They must be { $games }.
pack-other-rules = The file is for { $own }, but { $asked } was asked for. Leave out the `rules` option.
pack-newer-version = The pack is of version { $found }, and this Khumaar reads up to version { $newest }. Ask whoever runs the bot to upgrade it.
pack-bad-version = “{ $found }” is no version. Write { $newest }, or leave the field out.
pack-not-a-list = This must be a list of entries. Start each with a dash in YAML, or put them in square brackets in JSON.

## Tables

pack-table-no-column = The table needs a column “{ $field }”.
pack-table-no-rows = There are no creatures below the header.
pack-table-too-wide = The table has more than { $most } columns. Keep only those of the stat block.
pack-table-too-many = The file has tables with more than { $most } different headers. Give them the same columns, or split the file.
pack-table-side-by-side = Two tables stand side by side here. Move one below the other.
pack-cell-date = This cell is a date or a time, which a spreadsheet makes of entries such as 2-4 or 1:30. Format it as a number or as text, and type it again.
pack-cell-percentage = This cell is a percentage. Format it as a number or as text, and type it again.
pack-cell-error = “{ $found }” is a spreadsheet’s error, and no value. Mend the cell’s formula, or type its value.
pack-cell-formula = The formula “{ $found }” was saved with no result. Open the file in a spreadsheet, let it calculate and save it, or type the value.
pack-table-other-rules = The table was read for { $read }, but its columns look like those of { $likelier }. Name the game with the `rules` option.
pack-table-above-header = This looks like a creature, but stands above the header. Move it below.
pack-table-stray-cell = “{ $found }” is in column { $column }, which has no heading. Give it one, or put quotes around a cell that has commas in it.
pack-table-open-quote = A quote opens here and is never closed.
pack-table-greedy-quote = A quote opens here and takes the rows below into its cell, up to the next quote. Remove it, or write it as `""""` if it is meant.
pack-table-foreign-columns = A stat block has no field for these columns: { $found }. Put `#` before each of their headings, and they will be skipped. The fields are: { $fields }.
pack-table-other-list = This looks like a table of { $list }, but a table can hold only creatures. Write them in a YAML or JSON pack, as its list “{ $list }”.
pack-table-no-header = { $looks } A table of creatures has a header that names at least { $fields }, with a creature in each row below it.
pack-looks-pack = This looks like a pack, which needs a file name that ends in .yaml or .json.
pack-looks-script = This looks like a script for `khumaar play`.
pack-looks-sideways = This table lies on its side, with a creature in each column. Copy it, and paste it transposed.
pack-looks-stat-block = This looks like a stat block, which the option `stats` of `/spawn` or `/character edit` takes.
pack-looks-spaced = Only spaces keep these columns apart. Put commas between them.
pack-looks-map = This looks like a map, which goes into the list `maps` of a pack.
pack-looks-headless = No header was found: the table starts at once with “{ $found }”.
pack-looks-other-table = This looks like a table of something else, with the columns “{ $found }”.
pack-looks-prose = This looks like plain text, which starts with “{ $found }”.
pack-note-prose = Text outside the table was skipped, first in row { $row } (“{ $found }”).
pack-note-sheets = Only the sheet “{ $found }” was read, and not: { $skipped }. To import another, save it as a file of its own.
pack-note-hidden-rows = Hidden rows were read like the others: { $found }. Delete any that you do not want.
pack-note-hidden-columns = Hidden columns were read like the others: { $found }. Delete any that you do not want.
pack-note-other-table = The table in row { $row } (“{ $found }”) has no header of stats, and was skipped.
pack-note-spill = In row { $row }, “{ $found }” was taken as a note in the column “{ $heading }”. If it belongs to “{ $before }”, put quotes around that whole cell.
pack-note-title = Row { $row } (“{ $found }”) was skipped as a title.
pack-note-remarks = The column “{ $found }” is no part of a stat block, and was skipped.
pack-note-descriptions = Descriptions were cut to { $most } characters, first in row { $row }.
pack-note-total = Row { $row } adds up the others, and was skipped.

## Fields and values

pack-unknown-field = There is no field “{ $found }” here.
pack-unknown-field-among = There is no field “{ $found }” here. The fields are: { $fields }.
pack-repeated-field = This is given twice. Keep one.
pack-repeated-field-as = This is given twice, as “{ $first }” and as “{ $second }”. Keep one.
pack-repeated-name = The entry in line or row { $number } already has this name. Letter case and accents do not tell names apart.
pack-misplaced-field = This field does not go with the others of its entry.
pack-field-alone = This needs a colon and a value.
pack-missing = This is missing. It must be { $allowed }.
pack-empty-item = This is empty, but must be { $allowed }. In YAML, text that starts with `#` needs quotes.
pack-wrong-kind = This must be { $allowed }.
pack-wrong-value = “{ $found }” is not allowed. It must be { $allowed }.
pack-ambiguous-number = “{ $found }” could mean { $small } or { $large }. Write the one that you mean.
pack-long-list = This has { $count } items, but must be { $allowed }.
pack-long-legend = A legend can have at most { $most } symbols.
pack-bad-symbol = A symbol is one visible character.
pack-unknown-reference = No pack has “{ $found }” among its { $list }.
pack-stat-without-value = This needs a value. To clear it, write “{ $field }:” with nothing after it.

## Each of these completes “It must be …”.

pack-allowed-name = a name
pack-allowed-text = text of 1 to { $most } characters
pack-allowed-number = a whole number from { $least } to { $most }
pack-allowed-flag = yes or no
pack-allowed-list = { $least ->
        [0] a list of at most { $most }
       *[other] a list of { $least } to { $most }
    }
pack-allowed-legend = symbols, each with what it stands for
pack-allowed-fields = an entry with fields from: { $fields }

## Exporting

pack-export-not-a-table = A table holds only creatures, and this pack has { $lists }. Export it as YAML or JSON.
pack-export-only-json = In that format, this pack could not be imported again. Export it as JSON.
pack-export-too-large = This pack has grown too large for one file that could be imported again.

## Faults in an adventure or a piece of an expedition

adventure-one-kind = Give exactly one of { $kinds }.
adventure-story-lines = A story has at most { $most } lines of plain text. Split the scene in two.
adventure-scene-missing = The scene “{ $name }” is missing. Add it, or name another.
adventure-name-twice = “{ $name }” is there twice. Give one another name.
adventure-scene-out-of-reach = The scene “{ $name }” is out of reach: no way leads to it from the first. Lead one there, or take it out.
adventure-no-ending = The scene “{ $name }” leads to no ending. Give it a way to a scene with `ending: true`.
adventure-roll-certain = This roll gives { $least } to { $most }, so with `need: { $need }` it always goes one way, which leads to no ending. Change `need` or `dice`.
adventure-too-many-enemies = A scene’s fight has at most { $most } enemies. Take some out: the fitting adds copies where needed.
adventure-map-too-small = The map must have room for { $heroes } heroes besides the enemies. Make it larger.
adventure-too-large = With all that it names, an adventure may take { $kilobytes } KB. Split it in two.
adventure-faulty = The fight of the scene “{ $scene }” cannot be set up with this server’s packs.
adventure-flag-unset = No scene sets the flag “{ $name }”. Put it in a scene’s `sets`, or name another.
adventure-thing-ungiven = No scene gives the thing “{ $name }”. Put it in the `things` of a scene’s `gift`, or name another.
adventure-name-unknown = No scene sets a flag or gives a thing called “{ $name }”. Check its spelling, or take it out.
adventure-stuck = A party can be stuck here, with no open way that leads to an ending. Add one with no `needs`: no class or coins can be counted on.
adventure-stuck-with = A party that comes here with { $names } can be stuck, with no open way that leads to an ending. Add one with no `needs`: no class or coins can be counted on.
adventure-way-never-open = The way “{ $way }” can never be taken: no party comes here with what it needs, or an earlier way with that label always goes first. Change its `needs`, or take it out.
adventure-roll-stat-certain = With a stat added, this roll always goes one way for some parties, which leads to no ending. Let `won` lead to one, and `lost` too if the dice alone cannot reach `need`.
adventure-too-tangled = Its scenes, flags and things combine in more than { $most } ways, too many to check for an ending. Let later scenes clear those that are done with, using `clears`.
adventure-fight-source = Give a fight either an `encounter`, or a `map` and `enemies` and perhaps a `goal`.
adventure-too-many-needs = At most { $most } of a fight’s `enemies` can have `needs`. Write a second fight for the rest.
adventure-without-needs = The fight must also work without the enemies that have `needs`. { $fault }
adventure-asides-long = A scene’s asides have at most { $most } characters together. Shorten them, or split the scene in two.
adventure-victory-early = Only a scene with `ending: true` can have `victory`. Move it to one.
piece-not-a-line = A piece's text is one line of plain text.
piece-ward = A task has a `ward` if its `goal` is `protect`, and only then.
pack-bad-open = It must be `true` or `false`.
