// A page for each character, which shows whether the laptop has a font for it.

#import "common.typ": data, serif

#set page(width: auto, height: auto)
#set text(font: serif)
#data.map(text).join(pagebreak())
