<?php
// Prints a CSV file's rows as JSON. Moodle's csv_import_reader tidies the text, reads it, writes it
// to a file of its own and reads that again, each time with PHP's backslash escape.

declare(strict_types=1);

/** @return list<list<string>> */
function rows_of(string $csv): array
{
    $file = fopen('php://temp', 'w+b');
    fwrite($file, $csv);
    rewind($file);
    $rows = [];
    while ($row = fgetcsv($file, 0, ',', '"', '\\')) {
        $rows[] = $row;
    }
    return $rows;
}

$text = preg_replace(['/^\xEF\xBB\xBF/', '/\r\n?/'], ['', "\n"], file_get_contents($argv[1]));
$stored = fopen('php://temp', 'w+b');
foreach (rows_of(trim($text)) as $row) {
    fputcsv($stored, $row, ',', '"', '\\');
}
$as_shown = fn(array $row): array => array_map('html_entity_decode', $row);
echo json_encode(array_map($as_shown, rows_of(stream_get_contents($stored, -1, 0))));
