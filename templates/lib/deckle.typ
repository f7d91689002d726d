// What a template gets from `#import "/lib/deckle.typ": *`.
#import "setup.typ": publication, setup, styled, themed
#import "icons.typ": icon
#import "marks.typ": bounded, decor, fillable, fine, legible, named, outline, picture, ruled, ruler, tick
#import "type.typ": heading-of, hint-text, label-text, title-text
#import "panel.typ": panel
#import "flow.typ": draw, draw-all
#import "sheet.typ": sheet-pages, sheet-side
