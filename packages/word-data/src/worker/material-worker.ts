import { readMaterial } from '../readers/read-material.ts'
import { serveReader } from './serve-reader.ts'

serveReader(readMaterial)
