//! Joins untagged PDFs that were written side by side, keeping one copy of whatever they have in common.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, Object, ObjectId};

use crate::engine::hash128;

/// The pages of all the parts, under the catalog and metadata of the first.
pub fn joined(parts: &[Document]) -> lopdf::Result<Document> {
    let mut whole = Whole { pdf: Document::with_version(&*parts[0].version), known: HashMap::new() };
    let tree = whole.pdf.new_object_id();
    let mut pages = Vec::new();
    for part in parts {
        let mut copied = HashMap::new();
        for page in part.page_iter() {
            let mut page = part.get_dictionary(page)?.clone();
            page.remove(b"Parent");
            whole.adopt_entries(&mut page, part, &mut copied)?;
            page.set("Parent", tree);
            pages.push(Object::from(whole.pdf.add_object(page)));
        }
    }
    let (first, count, mut copied) = (&parts[0], pages.len(), HashMap::new());
    whole.pdf.set_object(tree, lopdf::dictionary! {"Type" => "Pages", "Count" => count as i64, "Kids" => pages});
    copied.insert(first.catalog()?.get(b"Pages")?.as_reference()?, tree);
    for key in ["Root", "Info", "ID"] {
        let mut value = first.trailer.get(key.as_bytes())?.clone();
        whole.adopt(&mut value, first, &mut copied)?;
        whole.pdf.trailer.set(key, value);
    }
    whole.pdf.reference_table.cross_reference_type = first.reference_table.cross_reference_type;
    whole.recount(first.page_iter().count(), count)?;
    Ok(whole.pdf)
}

struct Whole {
    pdf: Document,
    /// Its objects, by a hash of what they hold.
    known: HashMap<u128, ObjectId>,
}

/// The objects of a part that are in the whole already.
type Copied = HashMap<ObjectId, ObjectId>;

impl Whole {
    /// Copies all that `object` refers to in `part`, and makes it refer to the copies.
    fn adopt(&mut self, object: &mut Object, part: &Document, copied: &mut Copied) -> lopdf::Result<()> {
        match object {
            Object::Array(items) => items.iter_mut().try_for_each(|item| self.adopt(item, part, copied)),
            Object::Dictionary(entries) => self.adopt_entries(entries, part, copied),
            Object::Stream(stream) => self.adopt_entries(&mut stream.dict, part, copied),
            Object::Reference(id) => {
                if !copied.contains_key(id) {
                    let mut target = part.get_object(*id)?.clone();
                    self.adopt(&mut target, part, copied)?;
                    let copy = self.known.entry(digest(&target)).or_insert_with(|| self.pdf.add_object(target));
                    copied.insert(*id, *copy);
                }
                *id = copied[id];
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn adopt_entries(&mut self, entries: &mut Dictionary, part: &Document, copied: &mut Copied) -> lopdf::Result<()> {
        entries.iter_mut().try_for_each(|(_, value)| self.adopt(value, part, copied))
    }

    /// The XMP metadata states the number of pages.
    fn recount(&mut self, stated: usize, count: usize) -> lopdf::Result<()> {
        let metadata = self.pdf.catalog()?.get(b"Metadata")?.as_reference()?;
        let stream = self.pdf.get_object_mut(metadata)?.as_stream_mut()?;
        let [stated, count] = [stated, count].map(|pages| format!("<xmpTPg:NPages>{pages}<"));
        stream.set_content(String::from_utf8_lossy(&stream.content).replace(&stated, &count).into_bytes());
        Ok(())
    }
}

fn digest(object: &Object) -> u128 {
    let of_entries =
        |entries: &Dictionary| Vec::from_iter(entries.iter().map(|(key, value)| hash128(&(key, digest(value)))));
    let kind = object.enum_variant();
    match object {
        Object::Array(items) => hash128(&(kind, Vec::from_iter(items.iter().map(digest)))),
        Object::Dictionary(entries) => hash128(&(kind, of_entries(entries))),
        Object::Stream(stream) => hash128(&(kind, of_entries(&stream.dict), &stream.content)),
        Object::Name(bytes) | Object::String(bytes, _) => hash128(&(kind, bytes)),
        plain => hash128(&(kind, format!("{plain:?}"))),
    }
}
