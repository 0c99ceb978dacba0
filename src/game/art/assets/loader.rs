//! One asset loader for every format of ours.

use std::marker::PhantomData;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

/// An asset that is made from the whole of one file.
pub(super) trait FromFile: Asset + Sized {
    const EXTENSIONS: &[&str];

    fn from_file(bytes: &[u8], context: &mut LoadContext) -> Result<Self>;
}

pub(super) fn plugin<A: FromFile>(app: &mut App) {
    app.init_asset::<A>().register_asset_loader(Loader::<A>(PhantomData));
}

#[derive(TypePath)]
struct Loader<A>(PhantomData<A>);

impl<A: FromFile> AssetLoader for Loader<A> {
    type Asset = A;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<A> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        A::from_file(&bytes, context)
    }

    fn extensions(&self) -> &[&str] {
        A::EXTENSIONS
    }
}
