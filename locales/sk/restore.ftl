seed-restored = ⏪ Bot bol obnovený zo zálohy. Tento boj pokračuje od stavu v zálohe, s novými kockami. Odtlačok seedu: `{ $hash }`
