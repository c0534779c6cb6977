@import gg.jte.Content
@param String title
@param Content body
<!DOCTYPE html>
<html lang="${Visit.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Wakeline</title>
  <link rel="icon" href="/assets/logo.svg">
  <link rel="stylesheet" href="/assets/wakeline.css">
  <link rel="stylesheet" href="/assets/dark.css" media="${Preferences.theme().darkMedia()}">
</head>
<body>
${body}
</body>
</html>
