seed-restored = ⏪ Der Bot wurde aus einer Sicherung wiederhergestellt. Dieser Kampf geht mit neuen Würfeln vom Stand der Sicherung aus weiter. Hash des Seeds: `{ $hash }`
