seed-restored = ⏪ Le bot a été restauré à partir d’une sauvegarde. Ce combat reprend là où elle l’a laissé, avec de nouveaux dés. Empreinte de la graine : `{ $hash }`
