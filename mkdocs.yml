site_name: Nono
