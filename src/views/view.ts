import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord-api-types/v10';
import type { Requester } from '../base/workers.ts';
import { renderScene } from '../render/pictures.ts';
import type { Scene } from '../render/scene.ts';
import { clip } from './markup.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export type LoadPhoto = (photoId: string) => Promise<Buffer | undefined>;

export interface PictureRequest extends Requester {
  loadPhoto: LoadPhoto;
}

/** A picture that is rendered only if it has to be uploaded. Anyone who sees the message can read `file` and `alt`. */
export interface Picture {
  file: string;
  alt: string;
  /** Differs whenever the pixels would. */
  key: string;
  render(request: PictureRequest): Promise<Buffer>;
}

/** What a message should show. */
export interface View {
  content: string;
  rows?: Row[];
  picture?: Picture;
}

const ALT_LENGTH = 1024;

export function picture(file: string, alt: string, shows: unknown, render: Picture['render']): Picture {
  return { file, alt: clip(alt, ALT_LENGTH), key: JSON.stringify(shows), render };
}

/** The same picture, which keeps its bytes once it has them. */
export function renderedOnce(picture: Picture): Picture {
  let bytes: Buffer | undefined;
  return { ...picture, render: async (request) => (bytes ??= await picture.render(request)) };
}

export function scenePicture(file: string, alt: string, scene: Scene, photoId: string | null = null): Picture {
  return picture(file, alt, [scene, photoId], async (request) =>
    renderScene(await withPhoto(scene, photoId, request.loadPhoto), request),
  );
}

export async function withPhoto(scene: Scene, photoId: string | null, loadPhoto: LoadPhoto): Promise<Scene> {
  return photoId ? { ...scene, photo: await loadPhoto(photoId) } : scene;
}
