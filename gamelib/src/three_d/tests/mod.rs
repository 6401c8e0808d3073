mod against_plain;
