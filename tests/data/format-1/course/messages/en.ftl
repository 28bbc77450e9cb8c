south = Kusini
